//! # Fill the Enclosure
//!
//! In a square of 0s and 1s, turn into 2 every 0 that cannot reach the edge over other 0s.
//!
//! **Idea.** It is hard to tell where the inside begins, so flood the outside. The 1s may cut the
//! outside into pieces, but a ring of 0s added around the square joins them all. One search from a
//! corner of that ring then reaches every 0 that is not enclosed.
//!
//! ```text
//!              ~ ~ ~ ~ ~
//! 0 1 0        ~ ~ 1 ~ ~      The four corners of the square do not touch each other.
//! 1 0 1   ->   ~ 1 0 1 ~      The flood ~ gets to each by way of the ring, and the one 0
//! 0 1 0        ~ ~ 1 ~ ~      that it leaves is enclosed.
//!              ~ ~ ~ ~ ~
//! ```
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::FOUR, Grid, Int, Queue};
use itertools::Itertools;
use proconio::input;

const MAX_SIDE: usize = 2_000;

const EMPTY: usize = 0;
const WALL: usize = 1;
const ENCLOSED: usize = 2;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, side: Int<1, MAX_SIDE> }
    // Rows and columns 0 and `side + 1` are the ring. The grid's own border lies beyond that.
    let mut square = Grid::new(side + 2, side + 2, WALL).filled(EMPTY);
    for row in 1..=side {
        for col in 1..=side {
            input! { from &mut input, number: Int<EMPTY, WALL> }
            let cell = square.at(row, col);
            square[cell] = number;
        }
    }

    let is_outside = flood(&square, square.at(0, 0));
    for cell in square.cells() {
        if square[cell] == EMPTY && !is_outside[cell] {
            square[cell] = ENCLOSED;
        }
    }
    for row in 1..=side {
        writeln!(output, "{}", square.row(row)[1..=side].iter().join(" "));
    }
}

fn flood(square: &Grid<usize>, start: usize) -> Grid<bool> {
    let moves = square.moves(FOUR);
    let mut visited = square.same_shape(false);
    let mut queue = Queue::new();
    visited[start] = true;
    queue.push(start);
    while let Some(cell) = queue.pop() {
        for next in moves.from(cell) {
            if square[next] == EMPTY && !visited[next] {
                visited[next] = true;
                queue.push(next);
            }
        }
    }
    visited
}
