//! The knight's layers, and a shortest way to the square that takes longest to reach.

use bfs_kit::{directions::KNIGHT, Grid, Input};

fn main() {
    let mut input = Input::stdin();
    let (rows, cols) = (input.int("the rows", 1..=2000), input.int("the columns", 1..=2000));
    let board = Grid::with_margin(rows, cols, 2, 1).filled(0);
    judge_aids::show_maze(&board, KNIGHT, input.cell("the knight", &board), None);
}
