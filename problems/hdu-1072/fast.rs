//! # Nightmare, tuned for speed
//!
//! The judge's mazes are at most 8 by 8, which is one `u64`: a byte for a column, a bit for a cell. A
//! whole layer is then one word for each value of the timer, and four shifts move every cell in it:
//!
//! ```text
//! timer     6 -> 5 -> 4 -> 3 -> 2 -> 1      each arrow is a step
//!           ^----+----+----+----+----+      those that stand on a reset cell
//! ```
//!
//! That search costs less than building a `Grid`, so the cells are read straight into words.

use bfs_kit::{directions::FOUR, Bfs, Cases, Grid, Input};

const MAX_CELLS: usize = 1_000_000;
const FULL_TIMER: usize = 6;

const WALL: u8 = 0;
const START: u8 = 2;
const EXIT: u8 = 3;
const RESET: u8 = 4;

const FIRST_ROW: u64 = 0x0101_0101_0101_0101;

/// The cells of each kind.
struct Maze {
    open: u64,
    start: u64,
    exits: u64,
    resets: u64,
}

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Counted) {
        let rows = input.int("the number of rows", 1..=MAX_CELLS);
        let cols = input.int("the number of columns", 1..=MAX_CELLS);
        let steps = if rows <= 8 && cols <= 8 {
            solve(parse(&mut input, rows, cols))
        } else {
            beyond_the_statement(&mut input, rows, cols)
        };
        output.int(steps.map_or(-1, i64::from)).end_line();
    }
}

fn parse(input: &mut Input, rows: usize, cols: usize) -> Maze {
    // The three binary digits of every cell: the start is 010, an exit 011 and a reset cell 100.
    let (mut ones, mut twos, mut fours) = (0, 0, 0);
    let mut start = 0_u64;
    for _ in 0..rows {
        let mut row = [WALL; 8];
        input.ints("a cell", &mut row[..cols], RESET);
        // Each row pushes the others on. That turns the maze upside down, which changes no distance.
        let with_row =
            |cells: u64, digit| cells << 1 | (u64::from_le_bytes(row) >> digit & FIRST_ROW);
        (ones, twos, fours) = (with_row(ones, 0), with_row(twos, 1), with_row(fours, 2));
        start = twos & !ones;
        if start & start.wrapping_sub(1) != 0 {
            input.refuse("one start `2`", "a second");
        }
    }
    if start == 0 {
        input.refuse("one start `2`", "none in the grid that ends here");
    }
    Maze { open: ones | twos | fours, start, exits: ones & twos, resets: fours }
}

fn solve(Maze { open, start, exits, mut resets }: Maze) -> Option<u32> {
    // The layer: where one can stand after `steps` steps with `timer` left.
    let mut layer = [0; FULL_TIMER + 1];
    layer[FULL_TIMER] = start;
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

/// A shift by one must not carry a cell round from the foot of one column to the top of the next.
fn neighbours(cells: u64) -> u64 {
    (cells << 1 & !FIRST_ROW) | (cells & !FIRST_ROW) >> 1 | cells << 8 | cells >> 8
}

/// A maze that does not fit in a word is searched cell by cell.
#[inline(never)]
fn beyond_the_statement(input: &mut Input, rows: usize, cols: usize) -> Option<u32> {
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let maze = input.int_grid(Grid::new(rows, cols, WALL), RESET);
    let (start, moves) = (input.single("start", &maze, START), maze.moves(FOUR));
    let is_exit = |&(cell, _): &(usize, usize)| maze[cell] == EXIT;
    let mut search = Bfs::dense((maze.len(), FULL_TIMER + 1));
    search.distance([(start, FULL_TIMER)], is_exit, |&(cell, timer), queue| {
        for next in moves.from(cell).filter(|&next| timer > 1 && maze[next] != WALL) {
            queue.push((next, if maze[next] == RESET { FULL_TIMER } else { timer - 1 }));
        }
    })
}
