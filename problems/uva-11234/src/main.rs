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

mod fast;

use bfs_kit::{int, Input, Output, Queue};
use proconio::input;

pub const MAX_LETTERS: usize = 4_000_000;

/// A node is an index into the postfix letters, and the last one is the root.
pub struct Tree {
    pub letters: Vec<u8>,
    /// The left and the right child of each operator.
    pub children: Vec<Option<(usize, usize)>>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let answer = fast::answer; // Only for speed: the program is right without this line.
    input! { from &mut input, cases: with int("the number of cases", 0..=u32::MAX) }
    for _ in 0..cases {
        let postfix = input.line("an expression", MAX_LETTERS).to_vec();
        output.text(answer(&input, postfix)).end_line();
    }
    input.finish();
}

fn answer(input: &Input, postfix: Vec<u8>) -> Vec<u8> {
    solve(&parse(input, postfix))
}

/// Evaluates the expression on a stack, with nodes for values. `input` is only for refusals.
pub fn parse(input: &Input, letters: Vec<u8>) -> Tree {
    if let Some(index) = letters.iter().position(|letter| !letter.is_ascii_alphabetic()) {
        input.refuse_character("a letter", index);
    }
    let mut children = vec![None; letters.len()];
    let mut stack = Vec::new();
    for (node, letter) in letters.iter().enumerate() {
        if letter.is_ascii_uppercase() {
            let (Some(right), Some(left)) = (stack.pop(), stack.pop()) else {
                input.refuse_character("two operands before the operator", node);
            };
            children[node] = Some((left, right));
        }
        stack.push(node);
    }
    if stack.len() > 1 {
        input.refuse("an expression that leaves one value", "operands without an operator");
    }
    Tree { letters, children }
}

fn solve(tree: &Tree) -> Vec<u8> {
    let root = tree.letters.len() - 1;
    let mut order = Vec::new();
    let mut queue = Queue::new();
    queue.push(root);
    while let Some(node) = queue.pop() {
        order.push(tree.letters[node]);
        if let Some((left, right)) = tree.children[node] {
            queue.push(left);
            queue.push(right);
        }
    }
    order.reverse();
    order
}
