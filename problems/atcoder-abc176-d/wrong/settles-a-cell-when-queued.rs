// Mistake: a cell keeps the count that it first gets, though a walk may later reach it for less.

use proconio::input;
use proconio::marker::{Bytes, Usize1};
use std::collections::VecDeque;

fn main() {
    input! { h: usize, w: usize, start: (Usize1, Usize1), goal: (Usize1, Usize1), maze: [Bytes; h] }
    let mut warps = vec![vec![-1; w]; h];
    let mut queue = VecDeque::from([start]);
    warps[start.0][start.1] = 0;
    while let Some((row, col)) = queue.pop_front() {
        for r in row.saturating_sub(2)..h.min(row + 3) {
            for c in col.saturating_sub(2)..w.min(col + 3) {
                let is_warp = row.abs_diff(r) + col.abs_diff(c) > 1;
                let total = warps[row][col] + i32::from(is_warp);
                if maze[r][c] == b'.' && warps[r][c] == -1 {
                    warps[r][c] = total;
                    if is_warp {
                        queue.push_back((r, c));
                    } else {
                        queue.push_front((r, c));
                    }
                }
            }
        }
    }
    println!("{}", warps[goal.0][goal.1]);
}
