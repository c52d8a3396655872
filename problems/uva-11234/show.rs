//! An expression's tree, visited level by level.

use bfs_kit::Input;
use judge_aids::{chosen_case, numbers, Scene};

fn main() {
    let mut input = Input::stdin();
    let [count] = numbers(&mut input);
    let postfix = chosen_case((0..count).map(|_| input.line("an expression", usize::MAX).to_vec()));

    // A node is a place in the expression. An operator's children are the last two values made.
    let (mut children, mut stack) = (Vec::new(), Vec::new());
    for (node, letter) in postfix.iter().enumerate() {
        let operands = if letter.is_ascii_uppercase() { 2 } else { 0 };
        children.push(stack.split_off(stack.len() - operands));
        stack.push(node);
    }

    let scene = Scene::explore(stack, |&node, queue| {
        children[node].iter().for_each(|&child| queue.push(child));
    });
    let letter = |&node: &usize| char::from(postfix[node]);
    let answer: String = scene.order().iter().rev().map(letter).collect();
    scene
        .label(|node| letter(node).into())
        .goal("Write the expression's tree so that a queue, in place of a stack, builds it again.")
        .note("That is the tree read level by level from its root, and then reversed.")
        .labels_mean("an operator (upper case) or an operand")
        .numbers_mean("levels below the root")
        .result("the order in which the letters left the queue, reversed")
        .answer(answer)
        .print();
}
