//! The amounts in both pots, in layers by the number of operations.

use bfs_kit::Input;
use judge_aids::{numbers, Scene};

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
        .goal(format!("Get exactly {wanted} in either pot, with the fewest operations."))
        .note(format!("The pots hold {size_a} and {size_b} litres, and start empty."))
        .note("Pouring stops when one pot is empty or the other is full.")
        .labels_mean("the litres in pots 1 and 2")
        .numbers_mean("operations from the start")
        .answer(answer)
        .print();
}
