//! The points in layers by the farmer's minutes.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, numbers, Scene};

fn main() {
    let [farmer, cow] = chosen_case(cases(&mut Input::stdin(), |input| Some(numbers(input))));
    let last = farmer.max(cow + 1);

    let is_goal = |&point: &usize| point == cow;
    let scene = Scene::search([farmer], is_goal, |&point, queue| {
        for (name, next) in [("-1", point.wrapping_sub(1)), ("+1", point + 1), ("×2", 2 * point)] {
            if next <= last {
                queue.push_by(name, next);
            }
        }
    });
    scene
        .label(usize::to_string)
        .goal(format!("Get from {farmer} to the cow at {cow} in the fewest minutes."))
        .note("In a minute the farmer goes one back, one forward, or to twice his position.")
        .note(format!("The search keeps to the points 0 to {last}, as no best route leaves them."))
        .labels_mean("a point on the line")
        .numbers_mean("minutes from the start")
        .answer_distance_or(-1)
        .print();
}
