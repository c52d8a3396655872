//! The layers from the top left corner, and the path to the bottom right.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;

fn main() {
    let maze = solution::parse(&mut Input::stdin());
    let goal = maze.at(solution::SIDE - 1, solution::SIDE - 1);
    Scene::maze(&maze, solution::WALL, FOUR, maze.at(0, 0), Some(goal)).print();
}
