//! # Fire!
//!
//! Joe and any number of fires each move one cell a minute, and he may only enter a cell before the
//! fire does. Find the first minute at which he can step off the edge of the maze.
//!
//! **Idea.** All the fires and Joe start in one queue, and a cell belongs to whoever takes it first.
//! The fires go in ahead of Joe, so they move first in every minute and win the ties. The fire need
//! not enter Joe's cells: it would be behind him there, and being no faster it could never pass him.
//!
//! ```text
//! minute 0    minute 1    minute 2
//! # # # #     # # # #     # # # #
//! # J F #     # J F #     # J F #
//! # . . #     # J F #     # J F #
//! # . . #     # . . #     # J F #     and out in the third minute
//! ```
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::FOUR, Cases, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 16_000_000;
const FLOOR: u8 = b'.';
const JOE: u8 = b'J';
const FIRE: u8 = b'F';
/// The border of the grid.
const OUTSIDE: u8 = b' ';

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    // Kattis and Baekjoon begin with the two sides of one maze. UVa has a count before them.
    let cases = if input.numbers_ahead() == 2 { Cases::One } else { Cases::Counted };
    while input.has_case(cases) {
        input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
        let maze = input.grid(Grid::new(rows, cols, OUTSIDE), b"#.JF");
        let joe = input.single("Joe", &maze, JOE);
        match minute_of_escape(maze, joe) {
            Some(minute) => writeln!(output, "{minute}"),
            None => writeln!(output, "IMPOSSIBLE"),
        }
    }
}

fn minute_of_escape(mut maze: Grid<u8>, joe: usize) -> Option<i32> {
    let moves = maze.moves(FOUR);
    let mut queue = Queue::new();
    for fire in maze.find_all(FIRE) {
        queue.push((fire, 0));
    }
    queue.push((joe, 0));
    while let Some((cell, minute)) = queue.pop() {
        let owner = maze[cell]; // JOE or FIRE.
        for next in moves.from(cell) {
            if maze[next] == FLOOR {
                maze[next] = owner;
                queue.push((next, minute + 1));
            } else if maze[next] == OUTSIDE && owner == JOE {
                return Some(minute + 1);
            }
        }
    }
    None
}
