//! The points in layers by the farmer's minutes.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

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
        .goal(say!(
            "Find the fewest minutes that take the farmer from {farmer} to the cow at {cow}.",
            "数轴上农夫在点 {farmer}，牛在点 {cow}。求他最少几分钟能到牛那里。"
        ))
        .note(either(
            "In a minute he goes one back, one forward, or to twice his position.",
            "每分钟他可以后退 1、前进 1，或者走到坐标的 2 倍处。",
        ))
        .note(say!(
            "The search keeps to the points 0 to {last}, as no best route leaves them.",
            "搜索只看 0 到 {last} 的点，因为最短路不必走出这个范围。"
        ))
        .target(either("the cow's point", "牛所在的点"))
        .labels_mean(either("a point on the line", "数轴上的点"))
        .numbers_mean(either("minutes from the start", "从起点出发的分钟数"))
        .answer_distance_or(-1)
        .print();
}
