//! Fewest moves over states that are packed into an array index.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, a start `@`, a goal `*`, keys
//! `a` to `f` and doors `A` to `F`. Print the fewest steps to the goal, or -1.
//! Use it when a state is a cell and a small number, such as a set of keys or
//! the fuel left. An array is many times faster than a hash table.
//! Cost: O(cells x 2^keys).
//! See: problems/hdu-1429/src/main.rs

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

// EDIT: the moves, and how many values the rest of a state can have.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const KEY_SETS: usize = 1 << 6;

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input, the start and the goal.
    let (rows, cols) = (number(words), number(words));
    let grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();
    let start = (grid.iter().position(|&c| c == b'@').unwrap(), 0);
    let is_goal = |cell: usize, _steps: i32| grid[cell] == b'*';

    // The parts of a state are the digits of one number.
    let pack = |(cell, keys): (usize, usize)| cell * KEY_SETS + keys;
    let mut seen = vec![false; rows * cols * KEY_SETS];
    seen[pack(start)] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((cell, keys), steps)) = queue.pop_front() {
        if is_goal(cell, steps) {
            return steps;
        }
        for (down, right) in MOVES {
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            if row >= rows || col >= cols {
                continue;
            }
            // EDIT: what a move needs, and what it changes.
            let keys = match grid[row * cols + col] {
                b'#' => continue,
                c @ b'A'..=b'F' if keys & 1 << (c - b'A') == 0 => continue,
                c @ b'a'..=b'f' => keys | 1 << (c - b'a'),
                _ => keys,
            };

            let next = (row * cols + col, keys);
            if !std::mem::replace(&mut seen[pack(next)], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    -1
}
