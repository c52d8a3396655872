//! The snake by the textbook: a plain breadth-first search over the head and two bits a segment.

use itertools::Itertools;
use proconio::{input, is_stdin_empty};
use std::collections::VecDeque;

type Cell = (usize, usize);

fn main() {
    for case in 1.. {
        input! { rows: usize, cols: usize, length: usize }
        if rows == 0 {
            break;
        }
        input! { body: [(usize, usize); length], stones: [(usize, usize)] }
        let mut free = vec![vec![false; cols + 2]; rows + 2];
        free[1..=rows].iter_mut().for_each(|row| row[1..=cols].fill(true));
        for (row, col) in stones {
            free[row][col] = false;
        }
        println!("Case {case}: {}", fewest_moves(&free, body).unwrap_or(-1));
        if is_stdin_empty() {
            break;
        }
    }
}

fn beside((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
}

/// The head's cell, followed by the direction from each segment to the next.
fn encode(body: &[Cell], width: usize) -> usize {
    body.iter().tuple_windows().fold(body[0].0 * width + body[0].1, |code, (&segment, next)| {
        4 * code + beside(segment).iter().position(|cell| cell == next).unwrap()
    })
}

fn fewest_moves(free: &[Vec<bool>], body: Vec<Cell>) -> Option<i32> {
    let (width, length) = (free[0].len(), body.len());
    let mut seen = vec![false; (free.len() * width) << (2 * (length - 1))];
    let mut queue = VecDeque::from([(body, 0)]);
    while let Some((body, moves)) = queue.pop_front() {
        if body[0] == (1, 1) {
            return Some(moves);
        }
        for head in beside(body[0]) {
            if free[head.0][head.1] && !body.contains(&head) {
                let moved = [&[head], &body[..length - 1]].concat();
                if !std::mem::replace(&mut seen[encode(&moved, width)], true) {
                    queue.push_back((moved, moves + 1));
                }
            }
        }
    }
    None
}
