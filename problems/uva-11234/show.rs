//! The tree of the first expression, visited level by level.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;

fn main() {
    let mut input = Input::stdin();
    input.int("the number of cases", 1..=u32::MAX);
    let postfix = input.line("an expression", solution::MAX_LETTERS).to_vec();
    let solution::Tree { letters, children } = solution::parse(&input, postfix);
    let scene = Scene::explore([letters.len() - 1], |&node, queue| {
        if let Some((left, right)) = children[node] {
            queue.push(left);
            queue.push(right);
        }
    });
    let letter = |&node: &usize| char::from(letters[node]);
    let answer: String = scene.order().iter().rev().map(letter).collect();
    scene
        .label(|node| letter(node).into())
        .result(format!("the order of the queue, reversed: {answer}"))
        .print();
}
