//! The points of the first case, in layers by the farmer's minutes.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;

fn main() {
    let (farmer, cow) = solution::parse(&mut Input::stdin());
    let last = solution::last_point(farmer, cow);
    let is_goal = |&point: &usize| point == cow;
    let scene = Scene::search([farmer], is_goal, |&point, queue| {
        for next in solution::moves(point, last) {
            let name = match next as isize - point as isize {
                -1 => "-1",
                1 => "+1",
                _ => "×2",
            };
            queue.push_by(name, next);
        }
    });
    let bound =
        format!("The search keeps to the points 0 to {last}, as no best route leaves them.");
    scene.label(usize::to_string).note(bound).print();
}
