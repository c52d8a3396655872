//! The wizard by Dijkstra's algorithm, which takes moves of any cost.

use itertools::iproduct;
use proconio::input;
use proconio::marker::{Bytes, Usize1};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NEVER: i32 = i32::MAX;

fn main() {
    input! {
        rows: usize,
        cols: usize,
        start: (Usize1, Usize1),
        goal: (Usize1, Usize1),
        maze: [Bytes; rows],
    }
    let near = |line: usize, end: usize| line.saturating_sub(2)..end.min(line + 3);
    let mut fewest = vec![vec![NEVER; cols]; rows];
    fewest[start.0][start.1] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((warps, (row, col)))) = heap.pop() {
        if (row, col) == goal {
            return println!("{warps}");
        }
        for (r, c) in iproduct!(near(row, rows), near(col, cols)) {
            let total = warps + i32::from(row.abs_diff(r) + col.abs_diff(c) > 1);
            if maze[r][c] == b'.' && total < fewest[r][c] {
                fewest[r][c] = total;
                heap.push(Reverse((total, (r, c))));
            }
        }
    }
    println!("-1");
}
