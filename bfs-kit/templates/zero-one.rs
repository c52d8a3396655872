//! Cheapest path when every move costs 0 or 1.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, `S` and `G`. A step is free.
//! A jump goes two cells in a line, over anything, and costs 1. Print the
//! fewest jumps from S to G, or -1.
//! Use it in place of Dijkstra's algorithm when some moves are free.
//! Cost: O(cells x moves).
//! See: problems/atcoder-abc176-d/src/main.rs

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

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input.
    let (rows, cols) = (number(words), number(words));
    let grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();
    let find = |letter| grid.iter().position(|&c| c == letter).unwrap();
    let (start, goal) = (find(b'S'), find(b'G'));

    // EDIT: the moves, as rows down, columns right and a price of 0 or 1.
    let mut moves = vec![(-1, 0, 0), (0, -1, 0), (0, 1, 0), (1, 0, 0)];
    moves.extend([(-2, 0, 1), (0, -2, 1), (0, 2, 1), (2, 0, 1)]);

    let mut cheapest = vec![i32::MAX; rows * cols];
    cheapest[start] = 0;
    let mut deque = VecDeque::from([start]);
    while let Some(cell) = deque.pop_front() {
        if cell == goal {
            return cheapest[cell];
        }
        for &(down, right, price) in &moves {
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            // EDIT: which cells may not be entered.
            if row >= rows || col >= cols || grid[row * cols + col] == b'#' {
                continue;
            }

            // No visited flag: a free move may improve on a cell that waits.
            let next = row * cols + col;
            if cheapest[cell] + price < cheapest[next] {
                cheapest[next] = cheapest[cell] + price;
                // A free move stays in this layer, so it goes to the front.
                match price {
                    0 => deque.push_front(next),
                    _ => deque.push_back(next),
                }
            }
        }
    }
    -1
}
