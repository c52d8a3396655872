//! The amounts in both pots, in layers by the number of operations.

use bfs_kit::Input;
use judge_aids::{either, numbers, say, Scene};

fn main() {
    let [size_a, size_b, wanted] = numbers(&mut Input::stdin());

    let is_goal = |&(a, b): &(usize, usize)| a == wanted || b == wanted;
    let scene = Scene::search([(0, 0)], is_goal, |&(a, b), queue| {
        let (into_a, into_b) = (b.min(size_a - a), a.min(size_b - b));
        queue.push_by("FILL(1)", (size_a, b));
        queue.push_by("FILL(2)", (a, size_b));
        queue.push_by("DROP(1)", (0, b));
        queue.push_by("DROP(2)", (a, 0));
        queue.push_by("POUR(1,2)", (a - into_b, b + into_b));
        queue.push_by("POUR(2,1)", (a + into_a, b - into_a));
    });
    let answer = match scene.distance() {
        Some(count) => [&[count.to_string()], scene.route_moves()].concat().join("\n"),
        None => "impossible".into(),
    };
    scene
        .label(|(a, b)| format!("({a}, {b})"))
        .goal(say!(
            "Get exactly {wanted} in either pot with the fewest operations.",
            "用最少的操作，使某个壶里恰好有 {wanted} 升水。"
        ))
        .note(either(
            "Print their count and the operations, or impossible.",
            "输出操作次数和每个操作，无解则输出 impossible。",
        ))
        .note(say!(
            "Pots 1 and 2 hold {size_a} and {size_b} litres, and start empty.",
            "1 号壶和 2 号壶的容量是 {size_a} 升和 {size_b} 升，起初都是空的。"
        ))
        .note(either(
            "FILL(i) fills pot i, and DROP(i) empties it.",
            "FILL(i) 把 i 号壶装满，DROP(i) 把它倒空。",
        ))
        .note(either(
            "POUR(i,j) pours pot i into pot j, until i is empty or j is full.",
            "POUR(i,j) 把 i 号壶的水倒入 j 号壶，直到 i 空了或者 j 满了。",
        ))
        .target(say!("a state with {wanted} in a pot", "某个壶里有 {wanted} 升水的状态"))
        .labels_mean(either("the litres in pots 1 and 2", "1 号壶和 2 号壶里的水量"))
        .numbers_mean(either("operations from the start", "从起点出发的操作次数"))
        .answer(answer)
        .print();
}
