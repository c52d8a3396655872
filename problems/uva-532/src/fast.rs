//! A row of cells is the bits of a word, so a shift moves all of them east or west, and the other
//! four moves lead to other words. A layer of the search is found in one of two ways:
//!
//! - while it is narrow, as in a corridor, from a queue of `(row, cells)`;
//! - while it is wide, by one sweep over all the rows, which has no branch to mispredict.
//!
//! The search runs from the exits to the start. The distance is the same, and a dungeon with
//! several exits or none needs no code of its own.

use super::{EXIT, ROCK};
use bfs_kit::{bits, Grid, Queue};
use itertools::{iproduct, izip};

/// A sweep does about this many rows in the time that the queue takes for one.
const SWEEP_ADVANTAGE: usize = 32;

/// Some cells of one row: its index, and their bits.
type Cells = (usize, u32);

/// Rows of more than 32 cells go to the plain search.
pub fn solve(dungeon: &Grid<u8>, start: usize) -> Option<u32> {
    if dungeon.cols() > 32 {
        return super::solve(dungeon, start);
    }
    // A row of rock follows each level, and a level of it lies above and below.
    let level_rows = dungeon.rows() + 1;
    let mut unvisited = vec![0; (dungeon.levels() + 2) * level_rows];
    let mut frontier = Queue::new();
    for (level, row) in iproduct!(0..dungeon.levels(), 0..dungeon.rows()) {
        let cells = &dungeon[dungeon.at_level(level, row, 0)..][..dungeon.cols()];
        let (row, exits) = ((level + 1) * level_rows + row, bits::mask(cells, EXIT) as u32);
        unvisited[row] = !(bits::mask(cells, ROCK) as u32 | exits) & u32::MAX >> (32 - cells.len());
        frontier.push_if(exits != 0, (row, exits));
    }
    let (row, col) = dungeon.position(start);
    let start = ((dungeon.level(start) + 1) * level_rows + row, 1 << col);
    search(&mut unvisited, frontier, level_rows, start)
}

fn search(
    unvisited: &mut [u32],
    mut frontier: Queue<Cells>,
    level_rows: usize,
    goal: Cells,
) -> Option<u32> {
    let wide = unvisited.len() / SWEEP_ADVANTAGE + 4;
    let mut minutes = 0;
    while unvisited[goal.0] & goal.1 != 0 {
        if !frontier.start_layer() {
            return None;
        } else if frontier.len() >= wide {
            minutes += sweep_while_wide(unvisited, &mut frontier, level_rows, goal, wide);
            continue;
        }
        while let Some((row, cells)) = frontier.pop_in_layer() {
            let mut enter = |row: usize, cells: u32| {
                let fresh = unvisited[row] & cells;
                if fresh != 0 {
                    unvisited[row] ^= fresh;
                    frontier.push((row, fresh));
                }
            };
            enter(row, cells << 1 | cells >> 1);
            for step in [1, level_rows] {
                enter(row - step, cells);
                enter(row + step, cells);
            }
        }
        minutes += 1;
    }
    Some(minutes)
}

/// Moves the frontier on until it is narrow or has reached `goal`, and returns the minutes spent.
fn sweep_while_wide(
    unvisited: &mut [u32],
    frontier: &mut Queue<Cells>,
    level_rows: usize,
    goal: Cells,
    wide: usize,
) -> u32 {
    let (mut layer, mut next) = (vec![0; unvisited.len()], vec![0; unvisited.len()]);
    while let Some((row, cells)) = frontier.pop() {
        layer[row] |= cells;
    }
    let (mut minutes, mut busy_rows) = (0, wide as u32);
    while busy_rows >= wide as u32 / 2 && unvisited[goal.0] & goal.1 != 0 {
        busy_rows = 0;
        // The same layer five times, shifted so that each row lines up with its neighbours.
        let rows = izip!(&layer[level_rows - 1..], &layer[level_rows..], &layer[level_rows + 1..]);
        let levels = izip!(&layer, &layer[2 * level_rows..]);
        for ((north, here, south), (above, below), open, fresh) in
            izip!(rows, levels, &mut unvisited[level_rows..], &mut next[level_rows..])
        {
            *fresh = *open & (here << 1 | here >> 1 | north | south | above | below);
            *open ^= *fresh;
            busy_rows = busy_rows.wrapping_add(u32::from(*fresh != 0));
        }
        std::mem::swap(&mut layer, &mut next);
        minutes += 1;
    }
    for (row, &cells) in layer.iter().enumerate() {
        frontier.push_if(cells != 0, (row, cells));
    }
    minutes
}
