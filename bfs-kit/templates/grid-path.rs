//! A shortest route through a grid, printed move by move.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, `S` and `G`. Print a shortest
//! route from S to G in D, L, R and U, the first in the alphabet, or -1.
//! Use it when the route is wanted and not just its length.
//! Cost: O(rows x cols).
//! See: problems/cses-1193/src/main.rs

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

// EDIT: the moves. Of equally short routes, that with earlier moves wins.
const MOVES: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];
const LETTERS: [char; 4] = ['D', 'L', 'R', 'U'];

fn solve(words: &mut Words) -> String {
    // EDIT: the input.
    let (rows, cols) = (number(words), number(words));
    let grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();
    let find = |letter| grid.iter().position(|&c| c == letter).unwrap();
    let (start, goal) = (find(b'S'), find(b'G'));

    // For each cell, the cell that first reached it, and by which move.
    let mut parent = vec![None; rows * cols];
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for (&(down, right), letter) in MOVES.iter().zip(LETTERS) {
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            // EDIT: which cells may not be entered.
            if row >= rows || col >= cols || grid[row * cols + col] == b'#' {
                continue;
            }

            let next = row * cols + col;
            if next != start && parent[next].is_none() {
                parent[next] = Some((cell, letter));
                queue.push_back(next);
            }
        }
    }

    // The parents lead from the goal to the start, so the route is reversed.
    let (mut cell, mut route) = (goal, Vec::new());
    while let Some((before, letter)) = parent[cell] {
        route.push(letter);
        cell = before;
    }
    // EDIT: the output.
    if cell != start {
        return "-1".into();
    }
    route.iter().rev().collect()
}
