//! # Dungeon Master, tuned for speed
//!
//! A row of cells is the bits of a word, so a shift moves all of them east or west, and the other
//! four moves lead to other words. A layer of the search is found in one of two ways:
//!
//! - while it is narrow, as in a corridor, from a queue of `(row, cells)`;
//! - while it is wide, by one sweep over all the rows, which has no branch to mispredict.
//!
//! The search runs from the exits to the start. The distance is the same, and a dungeon with
//! several exits or none needs no code of its own.

use bfs_kit::{bits, directions::SIX, Bfs, Cases, Grid, Queue, Size3d};
use itertools::izip;
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
const ROCK: u8 = b'#';
const EXIT: u8 = b'E';

/// A sweep does about this many rows in the time that the queue takes for one.
const SWEEP_ADVANTAGE: usize = 32;

/// Some cells of one row: its index, and their bits.
type Cells = (usize, u32);

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Until("0 0 0")) {
        input! { from &mut input, (levels, rows, cols): Size3d<MAX_CELLS> }
        let dungeon = input.grid(Grid::with_levels(levels, rows, cols, ROCK), b"#.SE");
        let start = input.single("start", &dungeon, b'S');
        let solve = if (8..=32).contains(&cols) { by_rows } else { by_cells };
        match solve(&dungeon, start) {
            Some(minutes) => output.text("Escaped in ").int(minutes).text(" minute(s).").end_line(),
            None => output.text("Trapped!").end_line(),
        }
    }
}

/// For rows that do not fit in a word, and for very short ones.
fn by_cells(dungeon: &Grid<u8>, start: usize) -> Option<u32> {
    let (moves, is_exit) = (dungeon.moves(SIX), |&cell: &usize| dungeon[cell] == EXIT);
    Bfs::dense(dungeon.len()).distance([start], is_exit, |&cell, queue| {
        moves.from(cell).filter(|&next| dungeon[next] != ROCK).for_each(|next| queue.push(next));
    })
}

fn by_rows(dungeon: &Grid<u8>, start: usize) -> Option<u32> {
    let cols = dungeon.cols();
    // A row of rock follows each level, and a level of it lies above and below.
    let level_rows = dungeon.rows() + 1;
    let mut unvisited = vec![0; (dungeon.levels() + 2) * level_rows];
    let mut frontier = Queue::new();
    for level in 0..dungeon.levels() {
        for row in 0..dungeon.rows() {
            let cells = &dungeon[dungeon.at_level(level, row, 0)..][..32];
            let (row, (floor, has_letter)) = ((level + 1) * level_rows + row, floor_of(cells));
            unvisited[row] = floor & u32::MAX >> (32 - cols);
            if has_letter {
                let exits = bits::mask(&cells[..cols], EXIT) as u32;
                frontier.push_if(exits != 0, (row, exits));
            }
        }
    }
    let (row, col) = dungeon.position(start);
    let start = ((dungeon.level(start) + 1) * level_rows + row, 1 << col);
    unvisited[start.0] |= start.1;
    search(&mut unvisited, frontier, level_rows, start)
}

/// Which of 32 cells are `.`, and whether any is a letter. Of `#.SE`, only `.` has bit 3 set, and
/// only the letters have bit 6.
fn floor_of(cells: &[u8]) -> (u32, bool) {
    let (mut floor, mut all) = (0, 0);
    for eight in cells.chunks_exact(8).rev() {
        let word = eight.try_into().map_or(0, u64::from_le_bytes);
        // The product gathers bit 3 of each byte in the top byte.
        let gathered = (word >> 3 & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
        (floor, all) = (floor << 8 | (gathered >> 56) as u32, all | word);
    }
    (floor, all & 0x4040_4040_4040_4040 != 0)
}

#[inline(never)]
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
        let is_alone = frontier.len() == 1;
        while let Some(mut here) = frontier.pop_in_layer() {
            if is_alone {
                minutes += follow_corridor(unvisited, &mut here, level_rows, goal);
            }
            for (row, cells) in moves(here, level_rows) {
                let fresh = unvisited[row] & cells;
                if fresh != 0 {
                    unvisited[row] ^= fresh;
                    frontier.push((row, fresh));
                }
            }
        }
        minutes += 1;
    }
    Some(minutes)
}

#[inline(always)]
fn moves((row, cells): Cells, level_rows: usize) -> [Cells; 5] {
    let (above, below) = (row - level_rows, row + level_rows);
    [
        (row, cells << 1 | cells >> 1),
        (row - 1, cells),
        (row + 1, cells),
        (above, cells),
        (below, cells),
    ]
}

/// Moves a frontier of one row on while it stays one row, short of the goal's. Returns the minutes.
#[inline(never)]
fn follow_corridor(
    unvisited: &mut [u32],
    front: &mut Cells,
    level_rows: usize,
    goal: Cells,
) -> u32 {
    let (mut here, mut minutes) = (*front, 0);
    loop {
        let open = |(row, cells): Cells| (row, unvisited[row] & cells);
        let [a, b, c, d, e] = moves(here, level_rows);
        let (a, b, c, d, e) = (open(a), open(b), open(c), open(d), open(e));
        let next = match (a.1, b.1, c.1, d.1, e.1) {
            (1.., 0, 0, 0, 0) => a,
            (0, 1.., 0, 0, 0) => b,
            (0, 0, 1.., 0, 0) => c,
            (0, 0, 0, 1.., 0) => d,
            (0, 0, 0, 0, 1..) => e,
            _ => break,
        };
        if next.0 == goal.0 {
            break;
        }
        unvisited[next.0] ^= next.1;
        (here, minutes) = (next, minutes + 1);
    }
    *front = here;
    minutes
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
