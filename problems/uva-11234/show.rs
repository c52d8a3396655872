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
            "Reorder the expression {given}, so that a machine with a queue makes the same \
             formula of it as a machine with a stack does now.",
            "重排表达式 {given}，使得用队列的机器读了它，得到的式子与用栈的机器读原串得到的相同。"
        ))
        .note(either(
            "A machine reads from the left, and stores each small letter. At a capital it takes \
             out a right value, then a left one, and stores the two joined. \
             So xyP with a stack, and yxP with a queue, both give (x P y).",
            "机器从左往右读：遇到小写字母就存入；遇到大写字母就先后取出右、左两个值，连起来再存入。\
             例如用栈读 xyP、用队列读 yxP，得到的都是 (x P y)。",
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
