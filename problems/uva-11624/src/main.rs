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

use bfs_kit::{directions::FOUR, grid::Moves, Grid, Input, Output, Queue};

const MAX_CELLS: usize = 16_000_000;
const FLOOR: u8 = b'.';
const TAKEN: u8 = b'#';
const OUTSIDE: u8 = 0;

struct Blaze {
    maze: Grid<u8>,
    joe: Queue<usize>,
    fire: Queue<usize>,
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
    let (mut joe, mut fire) = (Queue::new(), Queue::new());
    for row in 0..rows {
        for col in input.row(maze.row_mut(row), b"#.", b"JF") {
            let cell = maze.at(row, col);
            let front = if maze[cell] == b'J' { &mut joe } else { &mut fire };
            front.push(cell);
        }
        if joe.len() > 1 {
            input.refuse("one Joe `J`", "a second");
        }
    }
    if joe.is_empty() {
        input.refuse("one Joe `J`", "none in the maze that ends here");
    }
    Blaze { maze, joe, fire }
}

fn solve(Blaze { mut maze, mut joe, mut fire }: Blaze) -> Option<u32> {
    let moves = maze.moves(FOUR);
    let mut minute = 0;
    while !joe.is_empty() {
        minute += 1;
        spread(&mut fire, &mut maze, moves);
        if spread(&mut joe, &mut maze, moves) {
            return Some(minute);
        }
    }
    None
}

/// Moves a front on by one minute, and tells whether it stepped off the edge.
#[inline(always)]
fn spread(front: &mut Queue<usize>, maze: &mut [u8], moves: Moves<4>) -> bool {
    let mut outside = false;
    front.start_layer();
    while let Some(cell) = front.pop_in_layer() {
        for next in moves.from(cell) {
            outside |= maze[next] == OUTSIDE;
            if maze[next] == FLOOR {
                maze[next] = TAKEN;
                front.push(next);
            }
        }
    }
    outside
}
