//! The knight's layers, and a shortest way to a square that takes longest to reach.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::KNIGHT, Input};
use judge_aids::Scene;

fn main() {
    let (board, knight) = solution::parse(&mut Input::stdin());
    // Cell 0 is in the border, which is the only wall here.
    Scene::maze(&board, board[0], KNIGHT, knight, None)
        .counting_from_one()
        .note("There is no goal. The route leads to a square that takes the most moves.")
        .print();
}
