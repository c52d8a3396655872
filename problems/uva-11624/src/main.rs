//! # Fire! (UVa 11624, Kattis fire3, Baekjoon 4179)
//!
//! Joe is in a maze where any number of fires have broken out. He and every fire move one cell a
//! minute, and he may only enter a cell before the fire does. Find the first minute at which he can
//! step off the edge.
//!
//! **Idea.** Two searches share one grid, and a cell belongs to whichever takes it first. Each
//! minute the fire moves before Joe, so it wins the ties. The fire need not enter Joe's cells:
//! wherever it could go from there, he has been earlier.
//!
//! ```text
//! # # # #     # # # #     # # # #
//! # J F #     # j f #     # j f #
//! # . . #     # J F #     # j f #
//! # . . #     # . . #     # J F #     and out in the third minute
//! ```
//!
//! **Input.** UVa puts the number of cases first. Kattis and Baekjoon give one case and no count.
//!
//! **Cost.** O(cells). **Cap:** 16,000,000 cells.

use bfs_kit::{directions::FOUR, Grid, Input, Output, Queue};
use std::mem::replace;

const MAX_CELLS: usize = 16_000_000;
const FLOOR: u8 = b'.';
const TAKEN: u8 = b'#';
const OUTSIDE: u8 = 0;

struct Blaze {
    maze: Grid<u8>,
    joe: usize,
    /// The cells that burn from the start.
    queue: Queue<usize>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let mut answer = |blaze| match solve(blaze) {
        Some(minute) => output.int(minute).end_line(),
        None => output.text("IMPOSSIBLE").end_line(),
    };
    let size = |input: &mut Input, what| input.int(what, 1..=MAX_CELLS);

    let first = input.int("the number of cases or rows", 0..=MAX_CELLS);
    if first > 0 {
        let second = size(&mut input, "the number of rows or columns");
        // After a count the third token is a number too. Without one it is the maze's first row.
        if let Some(b'0'..=b'9' | b'+' | b'-') = input.peek() {
            for case in 0..first {
                let rows = if case == 0 { second } else { size(&mut input, "the number of rows") };
                let cols = size(&mut input, "the number of columns");
                answer(parse(&mut input, rows, cols));
            }
        } else {
            answer(parse(&mut input, first, second));
        }
    }
    input.finish();
}

fn parse(input: &mut Input, rows: usize, cols: usize) -> Blaze {
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let mut maze = Grid::new(rows, cols, OUTSIDE);
    let (mut joe, mut queue) = (None, Queue::new());
    for row in 0..rows {
        for col in input.row(maze.row_mut(row), b"#.", b"JF") {
            let cell = maze.at(row, col);
            if replace(&mut maze[cell], TAKEN) == b'F' {
                queue.push(cell);
            } else if joe.replace(cell).is_some() {
                input.refuse("one Joe `J`", "a second");
            }
        }
    }
    let Some(joe) = joe else { input.refuse("one Joe `J`", "none in the maze that ends here") };
    Blaze { maze, joe, queue }
}

fn solve(Blaze { mut maze, joe, mut queue }: Blaze) -> Option<u32> {
    let moves = maze.moves(FOUR);
    // At the start of a minute the queue holds the fire's front and then Joe's.
    let (mut fire_front, mut joe_front) = (queue.len(), 1);
    queue.push(joe);
    let (mut minute, mut escaped) = (0, false);
    while joe_front > 0 && !escaped {
        minute += 1;
        for _ in 0..fire_front {
            moves.around(queue.pop()?, &mut maze, |next, sign| {
                if *sign == FLOOR {
                    *sign = TAKEN;
                    queue.push(next);
                }
            });
        }
        fire_front = queue.len() - joe_front;
        for _ in 0..joe_front {
            moves.around(queue.pop()?, &mut maze, |next, sign| {
                if *sign != TAKEN {
                    escaped |= replace(sign, TAKEN) == OUTSIDE;
                    queue.push(next);
                }
            });
        }
        joe_front = queue.len() - fire_front;
    }
    escaped.then_some(minute)
}
