//! The layers by the number of warps, and the steps and warps to the goal.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;
use solution::ROAD;

fn main() {
    let (maze, start, goal) = solution::parse(&mut Input::stdin());
    let (steps, warps) = (maze.moves(FOUR), maze.moves(solution::warp_directions()));
    let is_goal = |&cell: &usize| cell == goal;
    let mut scene = Scene::search([start], is_goal, |&cell, queue| {
        let is_road = |&next: &usize| maze[next] == ROAD;
        steps.from(cell).filter(is_road).for_each(|next| queue.push_free_by("walk", next));
        warps.from(cell).filter(is_road).for_each(|next| queue.push_by("warp", next));
    });
    if let Some(warps) = scene.distance() {
        scene =
            scene.result(format!("route with {warps} warp{}", if warps == 1 { "" } else { "s" }));
    }
    let character = |cell: usize| match cell {
        _ if cell == start => 'S',
        _ if cell == goal => 'G',
        _ => maze[cell].into(),
    };
    scene.on_map(&maze, character, |&cell| [cell]).counting_from_one()
.note("Only warps count as steps. Walking is free, so it adds to the layer that is being taken.").print();
}
