//! The layers from the top left corner, and the path to the bottom right.

use bfs_kit::{directions::FOUR, Grid, Input};

fn main() {
    let mut input = Input::stdin();
    let mut maze = Grid::new(5, 5, 1);
    (0..5).for_each(|row| input.ints("a cell", maze.row_mut(row), 1));
    judge_aids::show_maze(&maze, FOUR, maze.at(0, 0), Some(maze.at(4, 4)));
}
