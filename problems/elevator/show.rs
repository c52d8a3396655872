//! The floors of the first case, in layers by the number of presses.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;

fn main() {
    let solution::Ride { jumps, from, to } =
        solution::parse(&mut Input::stdin()).expect("the input has no case");
    let is_goal = |&floor: &usize| floor == to;
    let scene = Scene::search([from], is_goal, |&floor, queue| {
        // HDU may start above the top floor, where there is no button.
        if floor < jumps.len() {
            for next in solution::moves(&jumps, floor) {
                let direction = if next < floor { "down" } else { "up" };
                queue.push_by(format!("{direction} {}", jumps[floor]), next);
            }
        }
    });
    scene.label(|floor| format!("floor {}", floor + 1)).print();
}
