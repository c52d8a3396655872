//! The layers from the start, and a shortest way to the goal.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;

fn main() {
    let (maze, start, goal) = solution::parse(&mut Input::stdin());
    Scene::maze(&maze, solution::WALL, FOUR, start, Some(goal)).counting_from_one().print();
}
