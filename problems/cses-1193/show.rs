//! The layers from `A`, and the steps to `B` as letters.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{
    directions::{FOUR, FOUR_LETTERS},
    Input,
};
use judge_aids::Scene;

fn main() {
    let (maze, start, goal) = solution::parse(&mut Input::stdin());
    let is_goal = |&cell: &usize| cell == goal;
    let scene = Scene::search([start], is_goal, |&cell, queue| {
        for (next, letter) in maze.moves(FOUR).from(cell).zip(FOUR_LETTERS) {
            if maze[next] != solution::WALL {
                queue.push_by(char::from(letter), next);
            }
        }
    });
    scene.on_map(&maze, |cell| maze[cell].into(), |&cell| [cell]).counting_from_one().print();
}
