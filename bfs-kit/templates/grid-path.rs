//! A shortest route through a grid, printed move by move.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, `S` and `G`. Print a shortest route from S to G
//! in the letters D, L, R and U, the first in the alphabet if there are several, or -1.
//! Use it when the route is wanted and not just its length. Cost: O(rows x cols).

use std::collections::VecDeque;

// EDIT: the moves. Among equally short routes, the one that takes earlier moves first wins.
const MOVES: [(char, isize, isize); 4] = [('D', 1, 0), ('L', 0, -1), ('R', 0, 1), ('U', -1, 0)];

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let tokens: Vec<&str> = text.split_whitespace().collect();
    let (rows, cols): (usize, usize) = (tokens[0].parse().unwrap(), tokens[1].parse().unwrap());
    let cells = tokens[2..2 + rows].concat().into_bytes();
    let start = cells.iter().position(|&sign| sign == b'S').unwrap();
    let goal = cells.iter().position(|&sign| sign == b'G').unwrap();

    // For each cell, the cell that it was first reached from, and by which move.
    let mut parent: Vec<Option<(usize, char)>> = vec![None; cells.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for (letter, down, right) in MOVES {
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            if row >= rows || col >= cols {
                continue;
            }
            let next = row * cols + col;
            // EDIT: which cells may be entered.
            if cells[next] != b'#' && next != start && parent[next].is_none() {
                parent[next] = Some((cell, letter));
                queue.push_back(next);
            }
        }
    }

    // The parents lead from the goal back to the start, so the route comes out in reverse.
    let (mut cell, mut route) = (goal, Vec::new());
    while let Some((before, letter)) = parent[cell] {
        route.push(letter);
        cell = before;
    }
    // EDIT: the output.
    if cell == start {
        println!("{}", route.iter().rev().collect::<String>());
    } else {
        println!("-1");
    }
}
