//! The tree of the first expression, visited level by level.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;

fn main() {
    let mut input = Input::stdin();
    input.int("the number of cases", 1..=u32::MAX);
    let postfix = solution::parse(&mut input);
    let children = solution::children(&postfix);
    let scene = Scene::explore([postfix.len() - 1], |&node, queue| {
        if let Some((left, right)) = children[node] {
            queue.push(left);
            queue.push(right);
        }
    });
    let letter = |&node: &usize| char::from(postfix[node]);
    let answer: String = scene.order().iter().rev().map(letter).collect();
    scene
        .label(|node| letter(node).into())
        .result(format!("the order of the queue, reversed: {answer}"))
        .print();
}
