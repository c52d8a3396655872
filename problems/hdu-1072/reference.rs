//! Nightmare by the textbook: enter a cell again only with more time on the bomb than before.

use itertools::iproduct;
use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { rows: usize, cols: usize, maze: [[u8; cols]; rows] }
        println!("{}", fewest_steps(&maze, rows, cols).unwrap_or(-1));
    }
}

fn fewest_steps(maze: &[Vec<u8>], rows: usize, cols: usize) -> Option<i32> {
    let (row, col) = iproduct!(0..rows, 0..cols).find(|&(r, c)| maze[r][c] == 2)?;
    let mut most_time = vec![vec![0; cols]; rows];
    let mut queue = VecDeque::from([(row, col, 6, 0)]);
    while let Some((row, col, timer, steps)) = queue.pop_front() {
        if maze[row][col] == 3 {
            return Some(steps);
        }
        for (r, c) in
            [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
        {
            if r >= rows || c >= cols || maze[r][c] == 0 {
                continue;
            }
            let survives = timer > 1;
            let left = if survives && maze[r][c] == 4 { 6 } else { timer - 1 };
            if left > most_time[r][c] {
                most_time[r][c] = left;
                queue.push_back((r, c, left, steps + 1));
            }
        }
    }
    None
}
