//! Count the connected regions of a grid.
//!
//! Task: read `rows cols` and a grid of `#` land and `.` water. Print the
//! number of islands and the size of the largest.
//! Use it when only "what is connected" matters. A queue, unlike recursion,
//! cannot overflow the stack.
//! Cost: O(rows x cols) for all regions together.
//! See: problems/hdu-1241/src/main.rs

use std::collections::VecDeque;

type Words<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace().peekable();
    // EDIT: for many cases, put this in `while words.peek().is_some() {}`.
    println!("{}", solve(words));
}

// EDIT: what counts as touching. Add the diagonals for 8-way regions.
const TOUCHING: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn solve(words: &mut Words) -> String {
    // EDIT: the input.
    let (rows, cols) = (number(words), number(words));
    let grid = words.take(rows).flat_map(str::bytes);
    let mut unclaimed: Vec<bool> = grid.map(|c| c == b'#').collect();

    let mut sizes = Vec::new();
    for first in 0..rows * cols {
        // A cell that no earlier search has claimed starts a new region.
        if !std::mem::take(&mut unclaimed[first]) {
            continue;
        }
        let (mut queue, mut size) = (VecDeque::from([first]), 0);
        while let Some(cell) = queue.pop_front() {
            size += 1;
            for (down, right) in TOUCHING {
                let row = (cell / cols).wrapping_add_signed(down);
                let col = (cell % cols).wrapping_add_signed(right);
                if row < rows && col < cols && unclaimed[row * cols + col] {
                    unclaimed[row * cols + col] = false;
                    queue.push_back(row * cols + col);
                }
            }
        }
        sizes.push(size);
    }
    // EDIT: the output.
    format!("{} {}", sizes.len(), sizes.iter().max().unwrap_or(&0))
}
