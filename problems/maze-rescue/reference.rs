//! The rescue by backtracking depth-first search.
//!
//! Its first arrival at a cell is by some path, seldom the shortest, so it has to come again
//! whenever it knows a shorter one. That costs O(cells^2), where breadth first costs O(cells).

use proconio::{input, marker::Usize1};

fn main() {
    input! { rows: usize, cols: usize, maze: [[u8; cols]; rows], ends: [(Usize1, Usize1); 2] }
    let mut best = vec![vec![None; cols]; rows];
    walk(&maze, &mut best, ends[0], 0);
    println!("{}", best[ends[1].0][ends[1].1].unwrap_or(-1));
}

fn walk(maze: &[Vec<u8>], best: &mut [Vec<Option<i32>>], (row, col): (usize, usize), depth: i32) {
    if best[row][col].is_some_and(|best| best <= depth) {
        return;
    }
    best[row][col] = Some(depth);
    for (r, c) in
        [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
    {
        if r < maze.len() && c < maze[r].len() && maze[r][c] == 0 {
            walk(maze, best, (r, c), depth + 1);
        }
    }
}
