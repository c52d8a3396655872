//! The floors in layers by the number of presses.

use bfs_kit::Input;
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

fn main() {
    let (from, to, jumps) = chosen_case(cases(&mut Input::stdin(), read_ride));
    let top = jumps.len();

    let is_goal = |&floor: &usize| floor == to;
    let scene = Scene::search([from], is_goal, |&floor, queue| {
        // HDU may start above the top floor.
        let Some(&jump) = jumps.get(floor - 1) else {
            return queue.refuse(either(
                "this floor is above the top one, and has no buttons",
                "这里比顶楼还高，没有按钮",
            ));
        };
        let up = say!("up {jump}", "上 {jump}");
        let down = say!("down {jump}", "下 {jump}");
        if floor + jump <= top {
            queue.push_by(up, floor + jump);
        } else {
            queue.refuse(say!("{up} would pass the top floor", "{up} 会高过顶楼"));
        }
        if jump < floor {
            queue.push_by(down, floor - jump);
        } else {
            queue.refuse(say!("{down} would go below floor 1", "{down} 会低于 1 楼"));
        }
    });
    let label = |&floor: &usize| match jumps.get(floor - 1) {
        Some(jump) => say!("floor {floor} ±{jump}", "{floor} 楼 ±{jump}"),
        None => say!("floor {floor}", "{floor} 楼"),
    };
    scene
        .label(label)
        .with_nodes([to])
        .goal(say!(
            "Find the fewest presses from floor {from} to floor {to}, or -1 if there is no way.",
            "求从 {from} 楼到 {to} 楼最少要按几次按钮，到不了则输出 -1。"
        ))
        .note(either(
            "A press goes up or down by exactly the floor's own jump.",
            "每按一次，电梯上升或下降的楼层数恰好是所在楼层的跨度。",
        ))
        .note(say!(
            "A press may not leave the floors 1 to {top}.",
            "电梯只能停在 1 楼到 {top} 楼。"
        ))
        .labels_mean(either("a floor and its jump", "楼层和它的跨度"))
        .numbers_mean(either("presses from the start", "从起点出发按按钮的次数"))
        .answer_distance_or(-1)
        .print();
}

fn read_ride(input: &mut Input) -> Option<(usize, usize, Vec<usize>)> {
    let [floors] = numbers(input);
    if floors == 0 {
        return None;
    }
    let [from, to] = numbers(input);
    Some((from, to, (0..floors).flat_map(|_| numbers::<1>(input)).collect()))
}
