//! The judge's mazes are at most 8 by 8, which is one `u64`: a byte for a row, a bit for a cell. A
//! whole layer is then one word for each value of the timer, and four shifts move every cell in it:
//!
//! ```text
//! timer     6 -> 5 -> 4 -> 3 -> 2 -> 1      each arrow is a step
//!           ^----+----+----+----+----+      those that stand on a reset cell
//! ```

use super::{EXIT, FULL_TIMER, RESET, START, WALL};
use bfs_kit::{bits, Grid};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Larger mazes go to the plain search.
pub fn solve(maze: &Grid<u8>, start: usize) -> Option<u32> {
    if maze.rows() > 8 || maze.cols() > 8 {
        return super::solve(maze, start);
    }
    let mut cells = [WALL; 64];
    for row in 0..maze.rows() {
        cells[8 * row..][..maze.cols()].copy_from_slice(maze.row(row));
    }
    let (open, exits) = (!bits::mask(&cells, WALL), bits::mask(&cells, EXIT));
    let mut resets = bits::mask(&cells, RESET);

    // The layer: where one can stand after `steps` steps with `timer` left.
    let mut layer = [0; FULL_TIMER + 1];
    layer[FULL_TIMER] = bits::mask(&cells, START);
    let mut steps = 0;
    loop {
        steps += 1;
        let mut alive = 0;
        for timer in 1..FULL_TIMER {
            layer[timer] = neighbours(layer[timer + 1]) & open;
            alive |= layer[timer];
        }
        if alive & exits != 0 || alive == 0 {
            return (alive != 0).then_some(steps);
        }
        // A second visit to a reset cell gains nothing. So they run out, and the search ends.
        layer[FULL_TIMER] = alive & resets;
        resets &= !alive;
    }
}

/// A shift by one must not carry a cell round from one row's end to the next row's start.
fn neighbours(cells: u64) -> u64 {
    (cells << 1 & !FIRST_COLUMN) | (cells & !FIRST_COLUMN) >> 1 | cells << 8 | cells >> 8
}
