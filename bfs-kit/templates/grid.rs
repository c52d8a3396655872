//! Fewest steps between two cells of a grid.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, `S` and `G`. Print the steps
//! from S to G, or -1.
//! Use it when every move costs the same.
//! Cost: O(rows x cols).
//! See: problems/grid-shortest-path/src/main.rs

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

// EDIT: the moves.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn solve(words: &mut Words) -> i32 {
    // EDIT: the input. Row r and column c make the cell r * cols + c.
    let (rows, cols) = (number(words), number(words));
    let grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();
    let find = |letter| grid.iter().position(|&c| c == letter).unwrap();
    let (start, goal) = (find(b'S'), find(b'G'));

    let mut steps = vec![-1; rows * cols];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for (down, right) in MOVES {
            // A step off the top or the left wraps round to a huge number.
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            // EDIT: which cells may not be entered.
            if row >= rows || col >= cols || grid[row * cols + col] == b'#' {
                continue;
            }

            let next = row * cols + col;
            if steps[next] == -1 {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps[goal]
}
