//! The same two loops, with no branch on the kind of a letter, which a processor cannot predict.
//!
//! Each step writes what an operator would need, and then moves an index so as to keep it or not.
//! Only left children are stored, since a right child is the letter just before its operator.

use bfs_kit::{Input, Queue};

const FEWEST_LETTERS: usize = 20;

/// A short expression goes to the plain program, and so does a bad one, to be refused there.
pub fn answer(input: &Input, postfix: Vec<u8>) -> Vec<u8> {
    match left_children(&postfix) {
        Some(left_children) if postfix.len() >= FEWEST_LETTERS => solve(&postfix, &left_children),
        _ => super::answer(input, postfix),
    }
}

fn is_operator(letter: u8) -> bool {
    letter < b'a'
}

#[inline(never)]
fn left_children(letters: &[u8]) -> Option<Vec<u32>> {
    // Unlike `all`, a fold cannot stop early, so the compiler checks 16 letters at a time.
    if !letters.iter().fold(true, |all, letter| all & letter.is_ascii_alphabetic()) {
        return None;
    }
    let mut left_children = vec![0; letters.len()];
    let (mut stack, mut top) = (vec![0; letters.len()], usize::MAX);
    for (node, (&letter, left)) in letters.iter().zip(&mut left_children).enumerate() {
        // An operator takes the place of its left child. An operand's "child" is never looked at.
        top = top.wrapping_add_signed(if is_operator(letter) { -1 } else { 1 });
        *left = std::mem::replace(stack.get_mut(top)?, node as u32);
    }
    (top == 0).then_some(left_children)
}

#[inline(never)]
fn solve(letters: &[u8], left_children: &[u32]) -> Vec<u8> {
    // The answer fills from its end: the root, then the two children of each operator in the queue.
    let root = letters.len() - 1;
    let mut answer = letters.to_vec();
    let mut operators = Queue::new();
    operators.push(root);
    for pair in answer[..root].rchunks_exact_mut(2) {
        let Some(operator) = operators.pop() else { break };
        let (left, right) = (left_children[operator] as usize, operator - 1);
        let (left_letter, right_letter) = (letters[left], letters[right]);
        pair.copy_from_slice(&[right_letter, left_letter]);
        operators.push_if(is_operator(left_letter), left);
        operators.push_if(is_operator(right_letter), right);
    }
    answer
}
