//! # Fire!, tuned for speed
//!
//! The maze as tiles of 8 by 8 cells, each tile the bits of one word, so that a few shifts move all
//! of a front that lies in a tile.
//!
//! That pays when a front is wide. In a corridor a tile holds one cell of it, and the tiles cost
//! more than they save. So the search begins cell by cell, and changes over for good once it is wide.

use bfs_kit::{bits, directions::FOUR, grid::Moves, Cases, Grid};
use std::mem::take;

const MAX_CELLS: usize = 16_000_000;
const FLOOR: u8 = b'.';
const FIRE: u8 = b'F';
const OUTSIDE: u8 = 0;

/// From this many cells in the two fronts on, the tiles are faster.
const WIDE: usize = 24;
const TAKEN: u8 = b'#';

const FIRST_ROW: u64 = 0x0101_0101_0101_0101;
const LAST_ROW: u64 = FIRST_ROW << 7;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    // Kattis and Baekjoon begin with the two sides of one maze. UVa has a count before them.
    let cases = if input.numbers_ahead() == 2 { Cases::One } else { Cases::Counted };
    while input.has_case(cases) {
        let rows = input.int("the number of rows", 1..=MAX_CELLS);
        let cols = input.int("the number of columns", 1..=MAX_CELLS);
        input.cap_cells(&[rows, cols], MAX_CELLS);
        let maze = input.grid(Grid::new(rows, cols, OUTSIDE), b"#.JF");
        let joe = input.single("Joe", &maze, b'J');
        match solve(maze, joe) {
            Some(minute) => output.int(minute).end_line(),
            None => output.text("IMPOSSIBLE").end_line(),
        }
    }
}

fn solve(mut maze: Grid<u8>, joe: usize) -> Option<u32> {
    let (mut fire, mut joe) = (Vec::new(), vec![joe]);
    bits::positions(&maze, FIRE).for_each(|cell| fire.push(cell));
    let moves = maze.moves(FOUR);
    let mut minutes = 0;
    let mut spare = Vec::new();
    while !joe.is_empty() {
        if fire.len() + joe.len() >= WIDE {
            return Some(minutes + by_tiles(&maze, &fire, &joe)?);
        } else if let ([], [alone]) = (&fire[..], &mut joe[..]) {
            minutes += follow_corridor(&mut maze, moves, alone);
        }
        minutes += 1;
        spread(&mut fire, &mut spare, &mut maze, moves);
        if spread(&mut joe, &mut spare, &mut maze, moves) {
            return Some(minutes);
        }
    }
    None
}

/// Moves a front by one minute, and tells whether it has stepped off the edge.
#[inline]
fn spread(
    front: &mut Vec<usize>,
    spare: &mut Vec<usize>,
    maze: &mut [u8],
    moves: Moves<4>,
) -> bool {
    let mut is_outside = false;
    spare.clear();
    for &cell in front.iter() {
        moves.around(cell, maze, |next, content| {
            if *content == FLOOR {
                *content = TAKEN;
                spare.push(next);
            }
            is_outside |= *content == OUTSIDE;
        });
    }
    std::mem::swap(front, spare);
    is_outside
}

/// With the fire out, Joe needs no queue while he has only one way to go. Returns the minutes spent.
#[inline(never)]
fn follow_corridor(maze: &mut [u8], moves: Moves<4>, joe: &mut usize) -> u32 {
    let (mut cell, mut minutes) = (*joe, 0);
    let stride = moves.from(cell).last().map_or(0, |below| below - cell);
    let is_shut = |content: u8| content != FLOOR && content != OUTSIDE;
    loop {
        let mut ways = moves.from(cell).filter(|&next| !is_shut(maze[next]));
        let mut next = match (ways.next(), ways.next()) {
            (Some(next), None) if maze[next] == FLOOR => next,
            _ => break,
        };
        // Between two walls he goes straight on. Marks at both ends keep him out of that stretch.
        let ahead = next.wrapping_sub(cell);
        let aside = if next.abs_diff(cell) == 1 { stride } else { 1 };
        maze[next] = TAKEN;
        while [maze[next - aside], maze[next + aside], maze[next.wrapping_add(ahead)]]
            == [TAKEN, TAKEN, FLOOR]
        {
            next = next.wrapping_add(ahead);
            minutes += 1;
        }
        (maze[next.wrapping_sub(ahead)], maze[next]) = (TAKEN, TAKEN);
        (cell, minutes) = (next, minutes + 1);
    }
    *joe = cell;
    minutes
}

/// Sets of cells, each with a byte for a column and a bit for a cell.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// Floor that nobody has taken.
    free: u64,
    /// What the front that is moving now has just taken.
    fresh: u64,
}

/// The tiles in which a front has cells, with those cells.
type Front = Vec<(usize, u64)>;

/// The minutes that Joe still needs.
#[inline(never)]
fn by_tiles(maze: &Grid<u8>, fires: &[usize], joes: &[usize]) -> Option<u32> {
    let (rows, cols) = (maze.rows(), maze.cols());
    // A ring of empty tiles lies around the maze.
    let across = (cols - 1) / 8 + 2;
    let locate = |(row, col): (usize, usize)| {
        ((row / 8 + 1) * across + col / 8 + 1, 1_u64 << (col % 8 * 8 + row % 8))
    };
    let mut tiles = vec![Tile::default(); ((rows - 1) / 8 + 3) * across + 1];
    for row in 0..rows {
        let (tiles, eights) = (&mut tiles[locate((row, 0)).0..], maze.row(row).chunks_exact(8));
        let mut rest = [TAKEN; 8];
        rest[..cols % 8].copy_from_slice(eights.remainder());
        tiles[cols / 8].free |= floor_of(&rest) << (row % 8);
        for (tile, eight) in tiles.iter_mut().zip(eights) {
            tile.free |= floor_of(eight) << (row % 8);
        }
    }
    let mut edge = vec![0; tiles.len()];
    for row in 0..rows {
        let stride = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        for (tile, cell) in (0..cols).step_by(stride).map(|col| locate((row, col))) {
            edge[tile] |= cell;
        }
    }

    let mut fire =
        Front::from_iter(fires.iter().chain(joes).map(|&cell| locate(maze.position(cell))));
    let mut joe = fire.split_off(fires.len());
    let mut entered = vec![0; tiles.len() + 1];
    let mut minutes = 1;
    while joe.iter().all(|&(tile, cells)| cells & edge[tile] == 0) {
        advance(&mut fire, &mut tiles, across, &mut entered);
        advance(&mut joe, &mut tiles, across, &mut entered);
        if joe.is_empty() {
            return None;
        }
        minutes += 1;
    }
    Some(minutes)
}

/// The floor among eight cells, as a tile's first row. Of `#.JF`, only `.` has both bits 2 and 3.
fn floor_of(eight: &[u8]) -> u64 {
    let word = eight.try_into().map_or(0, u64::from_le_bytes);
    word >> 2 & word >> 3 & FIRST_ROW
}

/// Moves a front by one minute. `entered` is room for a list of tiles.
fn advance(front: &mut Front, tiles: &mut [Tile], across: usize, entered: &mut [usize]) {
    let mut count = 0;
    for &(index, cells) in front.iter() {
        let mut enter = |index: usize, cells: u64| {
            let tile = &mut tiles[index];
            let fresh = tile.free & cells;
            if fresh != 0 {
                tile.free ^= fresh;
                entered[count] = index;
                count += usize::from(tile.fresh == 0);
                tile.fresh |= fresh;
            }
        };
        let up_and_down = (cells & !FIRST_ROW) >> 1 | (cells & !LAST_ROW) << 1;
        enter(index, up_and_down | cells >> 8 | cells << 8);
        enter(index - across, (cells & FIRST_ROW) << 7);
        enter(index - 1, cells << 56);
        enter(index + 1, cells >> 56);
        enter(index + across, (cells & LAST_ROW) >> 7);
    }
    front.clear();
    front.extend(entered[..count].iter().map(|&index| (index, take(&mut tiles[index].fresh))));
}
