//! # Maze Rescue (a textbook exercise)
//!
//! In a maze where 1 is a wall, find the fewest steps from a start to a goal, or -1. The start's
//! own cell may hold anything.
//!
//! **Idea.** The search reaches cells in order of distance, so its first visit to the goal is by a
//! shortest way. `reference.rs` does the same job depth first, and has to try cells again and again.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

use bfs_kit::{directions::FOUR, Grid, Input, Int, Output, Search};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
const WALL: u8 = 1;

struct Rescue {
    maze: Grid<u8>,
    start: usize,
    goal: usize,
}

fn main() {
    let mut input = Input::stdin();
    let rescue = parse(&mut input);
    Output::stdout().int(solve(&rescue).map_or(-1, i64::from)).end_line();
    input.finish();
}

fn parse(input: &mut Input) -> Rescue {
    input! { from &mut *input, rows: Int<1, MAX_CELLS>, cols: Int<1, MAX_CELLS> }
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let mut maze = Grid::new(rows, cols, WALL);
    for row in 0..rows {
        input.ints("a cell", maze.row_mut(row), WALL);
    }
    let start = input.cell("the start", &maze);
    let goal = input.cell("the goal", &maze);
    Rescue { maze, start, goal }
}

fn solve(Rescue { maze, start, goal }: &Rescue) -> Option<u32> {
    let moves = maze.moves(FOUR);
    Search::dense(maze.len(), |&cell| moves.from(cell).filter(|&next| maze[next] != WALL))
        .distance([*start], |cell| cell == goal)
}
