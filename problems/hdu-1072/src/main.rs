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

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    for _ in 0..input.int("the number of cases", 0..=u32::MAX) {
        let (maze, start) = parse(&mut input);
        let fits_a_word = maze.rows() <= 8 && maze.cols() == 8;
        let steps = if fits_a_word { solve_in_a_word(&maze, start) } else { solve(&maze, start) };
        output.int(steps.map_or(-1, i64::from)).end_line();
    }
    input.finish();
}

/// The maze, and the row and column of the start.
fn parse(input: &mut Input) -> (Grid<u8>, (usize, usize)) {
    let rows = input.int("the number of rows", 1..=MAX_CELLS);
    let cols = input.int("the number of columns", 1..=MAX_CELLS);
    input.cap_cells(&[rows, cols], MAX_CELLS);
    // Walls widen a narrow maze to 8, so that each of its rows is exactly a byte of the word.
    let mut maze = Grid::new(rows, cols.max(8), WALL);
    let mut start = None;
    for row in 0..rows {
        input.ints("a cell", &mut maze.row_mut(row)[..cols], RESET);
        for col in bits::positions(maze.row(row), START) {
            if start.replace((row, col)).is_some() {
                input.refuse("one start `2`", "a second");
            }
        }
    }
    (
        maze,
        start.unwrap_or_else(|| input.refuse("one start `2`", "none in the maze that ends here")),
    )
}

/// For any size. A state is `8 * cell + timer`.
fn solve(maze: &Grid<u8>, (row, col): (usize, usize)) -> Option<u32> {
    let moves = maze.moves(FOUR);
    let steps = |&state: &usize| {
        let (cell, timer) = (state / 8, state % 8 - 1);
        let survivable = moves.from(cell).filter(move |&next| timer > 0 && maze[next] != WALL);
        survivable.map(move |next| 8 * next + if maze[next] == RESET { FULL_TIMER } else { timer })
    };
    Search::dense(8 * maze.len(), steps)
        .distance([8 * maze.at(row, col) + FULL_TIMER], |state| maze[state / 8] == EXIT)
}

/// For at most 8 by 8. Bit `8 * row + col` of a word stands for a cell.
fn solve_in_a_word(maze: &Grid<u8>, (row, col): (usize, usize)) -> Option<u32> {
    let [mut open, mut exits, mut resets] = [0; 3];
    for row in 0..maze.rows() {
        let all = |kind| bits::mask(&maze.row(row)[..8], kind) << (8 * row);
        open |= all(WALL) ^ 0xff << (8 * row);
        exits |= all(EXIT);
        resets |= all(RESET);
    }

    // The layer: where one can stand after `steps` steps with `timer` left.
    let mut layer = [0; FULL_TIMER + 1];
    layer[FULL_TIMER] = 1 << (8 * row + col);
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

fn neighbours(cells: u64) -> u64 {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    (cells << 1 & !FIRST_COLUMN) | (cells & !FIRST_COLUMN) >> 1 | cells << 8 | cells >> 8
}
