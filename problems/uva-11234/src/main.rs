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
//! In postfix an operator's right child is the letter just before it, so only left children are
//! stored. Nothing recurses, since a tree may be thousands deep. Neither loop branches on the kind
//! of a letter, which a processor cannot predict.
//!
//! **Cost.** O(letters). **Cap:** 4,000,000 letters in an expression.

use bfs_kit::{Input, Output, Queue};

const MAX_LETTERS: usize = 4_000_000;

/// A node is an index into the postfix letters, and the last one is the root.
struct Tree {
    letters: Vec<u8>,
    left_child: Vec<u32>,
}

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    for _ in 0..input.int("the number of cases", 0..=u32::MAX) {
        output.text(solve(&parse(&mut input))).end_line();
    }
    input.finish();
}

fn is_operator(letter: u8) -> bool {
    letter < b'a'
}

fn parse(input: &mut Input) -> Tree {
    let letters = input.line("an expression", MAX_LETTERS).to_vec();
    // Unlike `all`, a fold cannot stop early, so the compiler checks 16 letters at a time.
    if !letters.iter().fold(true, |all, letter| all & letter.is_ascii_alphabetic()) {
        let good = letters.iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
        input.refuse_sign("a letter", good);
    }
    let mut left_child = vec![0; letters.len()];
    let (mut stack, mut height) = (vec![0; letters.len()], 0_usize);
    for (node, (&letter, left)) in letters.iter().zip(&mut left_child).enumerate() {
        // An operator takes the place of its left child. An operand's "child" is never looked at.
        let place = height.wrapping_sub(2 * usize::from(is_operator(letter)));
        let Some(slot) = stack.get_mut(place) else {
            input.refuse_sign("two operands before the operator", node);
        };
        *left = std::mem::replace(slot, node as u32);
        height = place + 1;
    }
    if height > 1 {
        input.refuse("an expression that leaves one value", "operands without an operator");
    }
    Tree { letters, left_child }
}

fn solve(Tree { letters, left_child }: &Tree) -> Vec<u8> {
    // The answer fills from its end: the root, then the two children of each operator in the queue.
    let root = letters.len() - 1;
    let mut answer = letters.clone();
    let mut operators = Queue::new();
    operators.push(root);
    for pair in answer[..root].rchunks_exact_mut(2) {
        let Some(operator) = operators.pop() else { break };
        let (left, right) = (left_child[operator] as usize, operator - 1);
        let (left_letter, right_letter) = (letters[left], letters[right]);
        pair.copy_from_slice(&[right_letter, left_letter]);
        operators.push_if(is_operator(left_letter), left);
        operators.push_if(is_operator(right_letter), right);
    }
    answer
}
