//! # Expressions, tuned for speed
//!
//! The lesson's two loops, with no branch on the kind of a letter, which a processor cannot predict.
//!
//! Each step writes what an operator would need, and then moves an index so as to keep it or not.
//! Only left children are stored, since a right child is the letter just before its operator.

use bfs_kit::{Cases, Input};

const MAX_LETTERS: usize = 4_000_000;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    // The cases share these. `room` is first the stack and then the queue.
    let (mut left_children, mut room, mut answer) = (Vec::new(), Vec::new(), Vec::new());
    while input.has_case(Cases::Counted) {
        let letters = input.line("an expression", MAX_LETTERS);
        left_children.resize(letters.len(), 0);
        room.resize(letters.len() + 1, 0);
        answer.resize(letters.len(), 0);
        if find_left_children(letters, &mut left_children, &mut room).is_none() {
            refuse(letters.to_vec(), &input);
        }
        list_levels(letters, &left_children, &mut room, &mut answer);
        output.text(&answer).end_line();
    }
}

fn is_operator(letter: u8) -> bool {
    letter < b'a'
}

/// There are none if the letters are no expression.
#[inline(never)]
fn find_left_children(letters: &[u8], left_children: &mut [u32], stack: &mut [u32]) -> Option<()> {
    // Unlike `all`, a fold cannot stop early, so the compiler checks 16 letters at a time.
    letters.iter().fold(true, |all, letter| all & letter.is_ascii_alphabetic()).then_some(())?;
    let mut top = usize::MAX;
    for (node, (&letter, left)) in letters.iter().zip(left_children).enumerate() {
        // An operator takes the place of its left child. An operand's "child" is never looked at.
        top = top.wrapping_add_signed(if is_operator(letter) { -1 } else { 1 });
        *left = std::mem::replace(stack.get_mut(top)?, node as u32);
    }
    (top == 0).then_some(())
}

/// The answer fills from its end: the root, then the two children of each operator in the queue.
#[inline(never)]
fn list_levels(letters: &[u8], left_children: &[u32], queue: &mut [u32], answer: &mut [u8]) {
    let root = letters.len() - 1;
    (answer[root], queue[0]) = (letters[root], root as u32);
    let mut tail = 1;
    for (head, pair) in answer[..root].rchunks_exact_mut(2).enumerate() {
        let operator = queue[head] as usize;
        let (left, right) = (left_children[operator] as usize, operator - 1);
        let (left_letter, right_letter) = (letters[left], letters[right]);
        pair.copy_from_slice(&[right_letter, left_letter]);
        queue[tail] = left as u32;
        tail += usize::from(is_operator(left_letter));
        queue[tail] = right as u32;
        tail += usize::from(is_operator(right_letter));
    }
}

fn refuse(letters: Vec<u8>, input: &Input) -> ! {
    let mut values = 0;
    for (index, letter) in letters.into_iter().enumerate() {
        match letter {
            b'a'..=b'z' => values += 1,
            b'A'..=b'Z' if values >= 2 => values -= 1,
            _ => input.refuse_character("an operand, or an operator after two values", index),
        }
    }
    input.refuse("an expression that leaves one value", "operands without an operator")
}
