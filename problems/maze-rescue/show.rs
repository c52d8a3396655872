//! The layers from the start, and a shortest way to the goal.

use bfs_kit::{directions::FOUR, Grid, Input};

fn main() {
    let mut input = Input::stdin();
    let (rows, cols) = (input.int("the rows", 1..=2000), input.int("the columns", 1..=2000));
    let mut maze = Grid::new(rows, cols, 1);
    (0..rows).for_each(|row| input.ints("a cell", maze.row_mut(row), 1));
    let (start, goal) = (input.cell("the start", &maze), input.cell("the goal", &maze));
    judge_aids::show_maze(&maze, FOUR, start, Some(goal));
}
