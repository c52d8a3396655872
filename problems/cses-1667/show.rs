//! The computers in layers from computer 1, and a route to the last.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;

fn main() {
    let neighbours = solution::parse(&mut Input::stdin());
    let is_goal = |&computer: &usize| computer == neighbours.len() - 1;
    let scene = Scene::search([1], is_goal, |&computer, queue| {
        neighbours[computer].iter().for_each(|&next| queue.push(next));
    });
    scene.label(usize::to_string).with_all_edges().print();
}
