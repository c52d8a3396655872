//! # Expressions
//!
//! A postfix expression has lower-case operands and upper-case operators. Print the string that builds
//! the same tree when the evaluator keeps its values in a queue, and not on a stack.
//!
//! **Idea.** A queue uses values in the order in which they were made, so the answer lists the tree
//! from its deepest level up. That is the order of a breadth-first search from the root, reversed.
//!
//! ```text
//!       M          postfix       xyPzwIM
//!     P   I        level order   MPIxyzw
//!    x y z w       answer        wzyxIPM
//! ```
//!
//! **Cost.** O(letters).

use bfs_kit::{Cases, Input, Queue};

const MAX_LETTERS: usize = 4_000_000;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    while input.has_case(Cases::Counted) {
        let letters = input.line("an expression", MAX_LETTERS).to_vec();
        let children = build_tree(&letters, &input);
        let mut order = level_order(&letters, &children);
        order.reverse();
        writeln!(output, "{}", String::from_utf8_lossy(&order));
    }
}

/// Each operator's left and right child. A node is the index of its letter, and the last is the root.
fn build_tree(letters: &[u8], input: &Input) -> Vec<(usize, usize)> {
    let mut children = vec![(0, 0); letters.len()];
    let mut stack = Vec::new();
    for (node, letter) in letters.iter().enumerate() {
        if letter.is_ascii_uppercase() && stack.len() >= 2 {
            let right = stack.pop().unwrap();
            let left = stack.pop().unwrap();
            children[node] = (left, right);
        } else if !letter.is_ascii_lowercase() {
            input.refuse_character("an operand, or an operator after two values", node);
        }
        stack.push(node);
    }
    if stack.len() > 1 {
        input.refuse("an expression that leaves one value", "operands without an operator");
    }
    children
}

/// A tree has only one way to each node, so this search needs no visited marks.
fn level_order(letters: &[u8], children: &[(usize, usize)]) -> Vec<u8> {
    let mut order = Vec::new();
    let mut queue = Queue::new();
    queue.push(letters.len() - 1);
    while let Some(node) = queue.pop() {
        order.push(letters[node]);
        if letters[node].is_ascii_uppercase() {
            let (left, right) = children[node];
            queue.push(left);
            queue.push(right);
        }
    }
    order
}
