//! # Expressions (UVa 11234, POJ 3367, HDU 1805)
//!
//! A postfix expression has lower-case operands and upper-case binary operators. Print the string
//! that builds the same tree when the evaluator keeps its values in a queue, not on a stack.
//!
//! **Idea.** A queue uses values in the order they were made, so the answer lists the tree from its
//! deepest level up: the order of a breadth-first search from the root, reversed.
//!
//! ```text
//!       M          postfix       xyPzwIM
//!     P   I        level order   MPIxyzw
//!    x y z w       answer        wzyxIPM
//! ```
//!
//! A tree has one way to each node, so the search needs no visited marks. Nothing recurses, since
//! a tree may be thousands deep.
//!
//! **Cost.** O(letters). **Cap:** 4,000,000 letters in an expression.

use bfs_kit::{int, Input, Output, Queue};
use proconio::input;

const MAX_LETTERS: usize = 4_000_000;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    input! { from &mut input, cases: with int("the number of cases", 0..=u32::MAX) }
    for _ in 0..cases {
        output.text(solve(&parse(&mut input))).end_line();
    }
    input.finish();
}

fn is_operator(letter: u8) -> bool {
    letter < b'a'
}

fn parse(input: &mut Input) -> Vec<u8> {
    let postfix = input.line("an expression", MAX_LETTERS).to_vec();
    if let Some(index) = postfix.iter().position(|letter| !letter.is_ascii_alphabetic()) {
        input.refuse_character("a letter", index);
    }
    // An operand adds a value to the evaluator's stack. An operator takes two and gives one back.
    let mut values = 0;
    for (index, &letter) in postfix.iter().enumerate() {
        values += if is_operator(letter) { -1 } else { 1 };
        if values < 1 {
            input.refuse_character("two operands before the operator", index);
        }
    }
    if values > 1 {
        input.refuse("an expression that leaves one value", "operands without an operator");
    }
    postfix
}

/// Each node's left and right child, if it has them. A node is an index into `postfix`.
fn children(postfix: &[u8]) -> Vec<Option<(usize, usize)>> {
    let mut children = vec![None; postfix.len()];
    let mut stack = Vec::new();
    for (node, &letter) in postfix.iter().enumerate() {
        if is_operator(letter) {
            let (right, left) = (stack.pop(), stack.pop());
            children[node] = left.zip(right);
        }
        stack.push(node);
    }
    children
}

fn solve(postfix: &[u8]) -> Vec<u8> {
    let children = children(postfix);
    let root = postfix.len() - 1;
    let mut order = Vec::new();
    let mut queue = Queue::new();
    queue.push(root);
    while let Some(node) = queue.pop() {
        order.push(postfix[node]);
        if let Some((left, right)) = children[node] {
            queue.push(left);
            queue.push(right);
        }
    }
    order.reverse();
    order
}
