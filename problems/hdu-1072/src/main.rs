//! # Nightmare (HDU 1072)
//!
//! You carry a bomb through a maze. Its timer starts at 6, loses 1 a step, and goes back to 6 on
//! any reset cell. Arriving anywhere with 0 is fatal, even at the exit or on a reset cell. Find the
//! fewest steps to the exit, or -1.
//!
//! **Idea.** A cell may be worth entering twice, after a detour to a reset. So the state is the
//! cell *and* the timer, and it is that pair which is visited only once.
//!
//! ```text
//! S . . . . . E      E is six steps from S, one too many. By way of the reset cell R it is
//! # # R # # # #      eight, and the cell above R is entered with 4 on the timer, then with 5.
//! ```
//!
//! **Cost.** O(6 x cells). **Cap:** 1,000,000 cells.

mod fast;

use bfs_kit::{directions::FOUR, Bfs, Grid, Input, Output};

const MAX_CELLS: usize = 1_000_000;
pub const FULL_TIMER: usize = 6;

const WALL: u8 = 0;
const START: u8 = 2;
pub const EXIT: u8 = 3;
const RESET: u8 = 4;

/// A cell, and the timer on arriving there.
pub type State = (usize, usize);

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let answer = fast::answer; // Only for speed: the program is right without this line.
    for _ in 0..input.int("the number of cases", 0..=u32::MAX) {
        let rows = input.int("the number of rows", 1..=MAX_CELLS);
        let cols = input.int("the number of columns", 1..=MAX_CELLS);
        output.int(answer(&mut input, rows, cols).map_or(-1, i64::from)).end_line();
    }
    input.finish();
}

fn answer(input: &mut Input, rows: usize, cols: usize) -> Option<u32> {
    let (maze, start) = parse(input, rows, cols);
    solve(&maze, start)
}

pub fn parse(input: &mut Input, rows: usize, cols: usize) -> (Grid<u8>, usize) {
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let maze = input.int_grid(Grid::new(rows, cols, WALL), RESET);
    let start = input.single("start", &maze, START);
    (maze, start)
}

/// The state after a step to `next`, unless that is a wall or the bomb goes off.
pub fn step(maze: &Grid<u8>, next: usize, timer: usize) -> Option<State> {
    match maze[next] {
        WALL => None,
        _ if timer == 1 => None,
        RESET => Some((next, FULL_TIMER)),
        _ => Some((next, timer - 1)),
    }
}

fn solve(maze: &Grid<u8>, start: usize) -> Option<u32> {
    let moves = maze.moves(FOUR);
    let is_goal = |&(cell, _): &State| maze[cell] == EXIT;
    let mut search = Bfs::dense((maze.len(), FULL_TIMER + 1));
    search.distance([(start, FULL_TIMER)], is_goal, |&(cell, timer), queue| {
        for next in moves.from(cell) {
            if let Some(state) = step(maze, next, timer) {
                queue.push(state);
            }
        }
    })
}
