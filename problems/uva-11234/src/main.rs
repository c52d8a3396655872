//! # Expressions
//!
//! An expression builds a tree on a stack. A small letter is pushed as a leaf. A capital pops its right
//! child, then its left, and is pushed itself. Print the letters that build the same tree on a queue.
//!
//! **Idea.** From a queue, capitals take their children in the order in which they came, the right one
//! first. So the answer lists the deepest level first, and each level from right to left. That is the
//! order of a breadth-first search from the root, reversed.
//!
//! ```text
//!       M          expression    xyPzwIM
//!     P   I        level order   MPIxyzw
//!    x y z w       answer        wzyxIPM     I takes w and z, P takes y and x, M takes I and P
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
        writeln!(output, "{}", String::from_utf8_lossy(&order)); // The bytes as text.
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
