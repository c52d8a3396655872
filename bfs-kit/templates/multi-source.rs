//! Distance to the nearest of several sources.
//!
//! Task: read `rows cols` and a grid of `#`, `.` and `F`. Fire spreads from
//! every F, a cell a minute. Print when the last `.` burns, or -1 for never.
//! Use it when things spread from many places at once.
//! Cost: O(rows x cols), however many sources.
//! See: problems/uva-11624/src/main.rs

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

// EDIT: the ways in which it spreads.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input, and which cells are sources.
    let (rows, cols) = (number(words), number(words));
    let mut grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();
    let sources = (0..rows * cols).filter(|&cell| grid[cell] == b'F');

    // Every source is in the queue, at minute 0, before the search begins.
    let mut queue: VecDeque<_> = sources.map(|cell| (cell, 0)).collect();
    let mut last_minute = 0;
    while let Some((cell, minute)) = queue.pop_front() {
        last_minute = minute;
        for (down, right) in MOVES {
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            // EDIT: which cells it enters, and how it marks them.
            if row < rows && col < cols && grid[row * cols + col] == b'.' {
                grid[row * cols + col] = b'F';
                queue.push_back((row * cols + col, minute + 1));
            }
        }
    }
    // EDIT: the output.
    if grid.contains(&b'.') {
        return -1;
    }
    last_minute
}
