//! # Fire! (UVa 11624, Kattis fire3, Baekjoon 4179)
//!
//! Joe is in a maze where any number of fires have broken out. He and every fire move one cell a
//! minute, and he may only enter a cell before the fire does. Find the first minute at which he can
//! step off the edge.
//!
//! **Idea.** The fires and Joe share one queue, and a cell belongs to whichever takes it first. The
//! fires go in ahead of Joe, so they stay ahead in every layer and win the ties. The fire need not
//! enter Joe's cells: wherever it could go from there, he has been earlier.
//!
//! ```text
//! # # # #     # # # #     # # # #
//! # J F #     # J F #     # J F #
//! # . . #     # J F #     # J F #
//! # . . #     # . . #     # J F #     and out in the third minute
//! ```
//!
//! **Input.** UVa puts the number of cases first. Kattis and Baekjoon give one case and no count.
//!
//! **Cost.** O(cells). **Cap:** 16,000,000 cells.

mod fast;

use bfs_kit::{directions::FOUR, Grid, Input, Output, Queue};

const MAX_CELLS: usize = 16_000_000;
pub const FLOOR: u8 = b'.';
pub const JOE: u8 = b'J';
pub const FIRE: u8 = b'F';
pub const OUTSIDE: u8 = 0;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let solve = fast::solve; // Only for speed: the program is right without this line.
    let (cases, first_size) = parse_opening(&mut input);
    for case in 0..cases {
        let size = if case == 0 { first_size } else { parse_size(&mut input) };
        let (maze, joe) = parse(&mut input, size);
        match solve(maze, joe) {
            Some(minute) => output.int(minute).end_line(),
            None => output.text("IMPOSSIBLE").end_line(),
        }
    }
    input.finish();
}

/// The number of cases, and the size of the first maze.
pub fn parse_opening(input: &mut Input) -> (usize, (usize, usize)) {
    let first = input.int("the number of cases or rows", 0..=MAX_CELLS);
    if first == 0 {
        return (0, (0, 0));
    }
    let second = input.int("the number of rows or columns", 1..=MAX_CELLS);
    // After a count the third token is a number too. Without one it is the maze's first row.
    if let Some(b'0'..=b'9' | b'+' | b'-') = input.peek() {
        (first, (second, input.int("the number of columns", 1..=MAX_CELLS)))
    } else {
        (1, (first, second))
    }
}

fn parse_size(input: &mut Input) -> (usize, usize) {
    let rows = input.int("the number of rows", 1..=MAX_CELLS);
    (rows, input.int("the number of columns", 1..=MAX_CELLS))
}

pub fn parse(input: &mut Input, (rows, cols): (usize, usize)) -> (Grid<u8>, usize) {
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let maze = input.grid(Grid::new(rows, cols, OUTSIDE), b"#.JF");
    let joe = input.single("Joe", &maze, JOE);
    (maze, joe)
}

fn solve(mut maze: Grid<u8>, joe: usize) -> Option<u32> {
    let moves = maze.moves(FOUR);
    let mut queue = Queue::from_iter(maze.find_all(FIRE));
    queue.push(joe);

    let mut minute = 0;
    while queue.start_layer() {
        minute += 1;
        while let Some(cell) = queue.pop_in_layer() {
            let owner = maze[cell];
            for next in moves.from(cell) {
                if maze[next] == FLOOR {
                    maze[next] = owner;
                    queue.push(next);
                } else if maze[next] == OUTSIDE && owner == JOE {
                    return Some(minute);
                }
            }
        }
    }
    None
}
