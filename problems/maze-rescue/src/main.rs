//! # Maze Rescue (a textbook exercise)
//!
//! In a maze where 1 is a wall, find the fewest steps from a start to a goal, or -1. The start's
//! own cell may hold anything.
//!
//! **Idea.** The search reaches cells in order of distance, so its first visit to the goal is by a
//! shortest way. `reference.rs` does the same job depth first, and has to try cells again and again.
//!
//! `Bfs` is the loop that grid-shortest-path writes out. It keeps the visited marks, so its queue
//! ignores a cell that has been pushed before.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

use bfs_kit::{directions::FOUR, Bfs, Grid, Input, Int, Output};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
pub const WALL: u8 = 1;

pub struct Rescue {
    pub maze: Grid<u8>,
    pub start: usize,
    pub goal: usize,
}

fn main() {
    let mut input = Input::stdin();
    let rescue = parse(&mut input);
    Output::stdout().int(solve(&rescue).map_or(-1, i64::from)).end_line();
    input.finish();
}

pub fn parse(input: &mut Input) -> Rescue {
    input! { from &mut *input, rows: Int<1, MAX_CELLS>, cols: Int<1, MAX_CELLS> }
    input.cap_cells(&[rows, cols], MAX_CELLS);
    let maze = input.int_grid(Grid::new(rows, cols, WALL), WALL);
    let start = input.cell("the start", &maze);
    let goal = input.cell("the goal", &maze);
    Rescue { maze, start, goal }
}

fn solve(Rescue { maze, start, goal }: &Rescue) -> Option<u32> {
    let moves = maze.moves(FOUR);
    let is_goal = |cell: &usize| cell == goal;
    Bfs::dense(maze.len()).distance([*start], is_goal, |&cell, queue| {
        for next in moves.from(cell) {
            if maze[next] != WALL {
                queue.push(next);
            }
        }
    })
}
