//! An expression's tree, visited level by level.

use bfs_kit::Input;
use judge_aids::{chosen_case, either, numbers, say, Scene};

/// A longer string is cut short in a sentence.
const MOST_LETTERS: usize = 40;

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
    let order: String = scene.order().iter().map(letter).collect();
    let answer: String = order.chars().rev().collect();
    let (given, order) = (shortened(&postfix), shortened(order.as_bytes()));
    scene
        .label(|node| letter(node).into())
        .goal(say!(
            "Reorder the postfix expression {given}, \
             so that a queue evaluates it as a stack does now.",
            "重排后缀表达式 {given}，使它用队列求值得到的式子与原来用栈得到的相同。"
        ))
        .note(either(
            "An operand is put in. An operator takes out its right operand and then its left, \
             and puts in the result.",
            "求值时，遇到操作数就放入；遇到运算符就先后取出右、左操作数，再放入结果。",
        ))
        .note(either(
            "A queue gives out its oldest value, \
             so the expression's tree must be written from its deepest level up, \
             each from the right.",
            "队列先取出最早放入的值，所以表达式树要从最深的一层写起，每层从右往左。",
        ))
        .note(either(
            "That is the order of a search from the root, reversed.",
            "这正好是从根出发的层序遍历倒过来。",
        ))
        .labels_mean(either(
            "an operator (upper case) or an operand",
            "运算符（大写）或操作数（小写）",
        ))
        .numbers_mean(either("levels below the root", "在树中的深度"))
        .result(say!(
            "the search took the letters in the order {order}, and the answer is its reverse",
            "出队的顺序是 {order}，倒过来就是答案"
        ))
        .answer(answer)
        .print();
}

fn shortened(letters: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&letters[..letters.len().min(MOST_LETTERS)]);
    format!("{shown}{}", if letters.len() > MOST_LETTERS { "…" } else { "" })
}
