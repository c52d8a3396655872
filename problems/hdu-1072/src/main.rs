//! # Nightmare (HDU 1072)
//!
//! You carry a bomb through a maze. Its timer starts at 6, loses 1 a step, and goes back to 6 on
//! any reset cell. Arriving anywhere with 0 is fatal, even at the exit or on a reset cell. Find the
//! fewest steps to the exit, or -1.
//!
//! **Idea.** A cell may be worth entering twice, after a detour to a reset, so the state is the
//! cell *and* the timer. The judge's mazes are at most 8 by 8, which is one `u64`. There a whole
//! layer is one word for each value of the timer, and four shifts move every cell in it:
//!
//! ```text
//! timer     6 -> 5 -> 4 -> 3 -> 2 -> 1      each arrow is a step
//!           ^----+----+----+----+----+      those that stand on a reset cell
//! ```
//!
//! **Cost.** O(6 x cells); up to 8 by 8, about 60 instructions a step. **Cap:** 1,000,000 cells.

use bfs_kit::{bits, directions::FOUR, Grid, Input, Output, Search};

const MAX_CELLS: usize = 1_000_000;
const FULL_TIMER: usize = 6;

const WALL: u8 = 0;
const START: u8 = 2;
const EXIT: u8 = 3;
const RESET: u8 = 4;

/// The cells come row by row.
struct Maze {
    cells: Vec<u8>,
    rows: usize,
    cols: usize,
    start: usize,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    for _ in 0..input.int("the number of cases", 0..=u32::MAX) {
        let maze = parse(&mut input);
        let fits_a_word = maze.cells.len() <= 64 && maze.cols < 64;
        let steps = if fits_a_word { solve_in_a_word(&maze) } else { solve(&maze) };
        output.int(steps.map_or(-1, i64::from)).end_line();
    }
    input.finish();
}

fn parse(input: &mut Input) -> Maze {
    let rows = input.int("the number of rows", 1..=MAX_CELLS);
    let cols = input.int("the number of columns", 1..=MAX_CELLS);
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let mut cells = vec![WALL; rows * cols];
    let Some(start) = input.ints_with_mark("a cell", &mut cells, RESET, START) else {
        input.refuse("a start `2`", "none in the maze that ends here");
    };
    Maze { cells, rows, cols, start }
}

/// For any size. A state is `8 * cell + timer`.
fn solve(maze: &Maze) -> Option<u32> {
    let grid = &Grid::from_rows(&maze.cells, maze.cols, WALL);
    let start = grid.at(maze.start / maze.cols, maze.start % maze.cols);
    let moves = grid.moves(FOUR);
    let steps = |&state: &usize| {
        let (cell, timer) = (state / 8, state % 8 - 1);
        let survivable = moves.from(cell).filter(move |&next| timer > 0 && grid[next] != WALL);
        survivable.map(move |next| 8 * next + if grid[next] == RESET { FULL_TIMER } else { timer })
    };
    Search::dense(8 * grid.len(), steps)
        .distance([8 * start + FULL_TIMER], |state| grid[state / 8] == EXIT)
}

/// For at most 64 cells, each of them a bit, and fewer columns, since no shift can be by 64.
fn solve_in_a_word(&Maze { ref cells, rows, cols, start }: &Maze) -> Option<u32> {
    let open = !bits::mask(cells, WALL) & (u64::MAX >> (64 - cells.len()));
    let (exits, mut resets) = (bits::mask(cells, EXIT), bits::mask(cells, RESET));
    // A shift by one must not carry a cell round from one row's end to the next row's start.
    let inner = !(0..rows).fold(0_u64, |first_column, _| first_column << cols | 1);
    let neighbours = |set: u64| (set << 1 & inner) | (set & inner) >> 1 | set << cols | set >> cols;

    // The layer: where one can stand after `steps` steps with `timer` left.
    let mut layer = [0; FULL_TIMER + 1];
    layer[FULL_TIMER] = 1 << start;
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
