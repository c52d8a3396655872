//! # Nightmare
//!
//! A bomb's timer starts at 6, loses 1 a step, and goes back to 6 on a reset cell. Arriving anywhere
//! with 0 is fatal, even at the exit or on a reset cell. Find the fewest steps to the exit, or -1.
//!
//! **Idea.** A cell may be worth entering twice, after a detour to a reset. So a state is the cell
//! *and* the timer. A later visit is only of use with more time left than any before it, so each cell
//! keeps its best timer in place of a visited mark.
//!
//! ```text
//! S . . . . . E      E is six steps from S, one too many. By way of the reset cell R it is
//! # # R # # # #      eight, and the cell above R is entered with 4 on the timer, then with 5.
//! ```
//!
//! **Cost.** O(6 x cells).

use bfs_kit::{directions::FOUR, Cases, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 1_000_000;
const FULL_TIMER: u8 = 6;

const WALL: u8 = 0;
const START: u8 = 2;
const EXIT: u8 = 3;
const RESET: u8 = 4;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Counted) {
        input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
        let maze = input.int_grid(Grid::new(rows, cols, WALL), 4);
        let start = input.single("start", &maze, START);
        writeln!(output, "{}", fewest_steps(&maze, start).unwrap_or(-1));
    }
}

fn fewest_steps(maze: &Grid<u8>, start: usize) -> Option<i32> {
    let moves = maze.moves(FOUR);
    let mut best_timer = maze.same_shape(0);
    let mut queue = Queue::new();
    best_timer[start] = FULL_TIMER;
    queue.push((start, FULL_TIMER, 0));
    while let Some((cell, timer, steps)) = queue.pop() {
        if maze[cell] == EXIT {
            return Some(steps);
        }
        if timer == 1 {
            continue; // Any step from here would arrive with 0.
        }
        for next in moves.from(cell) {
            let next_timer = if maze[next] == RESET { FULL_TIMER } else { timer - 1 };
            if next_timer > best_timer[next] && maze[next] != WALL {
                best_timer[next] = next_timer;
                queue.push((next, next_timer, steps + 1));
            }
        }
    }
    None
}
