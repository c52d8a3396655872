//! Every layer from the start, and a shortest way to the goal if there is one.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;

fn main() {
    let (map, start) = solution::parse(&mut Input::stdin());
    let scene = Scene::explore([start], |&cell, queue| {
        let open = map.moves(FOUR).from(cell).filter(|&next| map[next] != solution::WALL);
        open.for_each(|next| queue.push(next));
    });
    let scene = match map.find(solution::GOAL) {
        Some(goal) => scene.route_to(&goal),
        None => scene.result("every cell that can be reached has its distance"),
    };
    let character = |cell| match map[cell] {
        solution::WALL => '#',
        b'$' => '.',
        other => other.into(),
    };
    scene
        .on_map(&map, character, |&cell| [cell])
        .note("The start is % and the goal is @. The search goes on until the queue is empty.")
        .print();
}
