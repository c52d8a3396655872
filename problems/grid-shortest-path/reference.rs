//! The square maze by Dijkstra's algorithm. With every step costing 1, its heap does a queue's job.

use proconio::{input, marker::Usize1};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

fn main() {
    input! { side: usize, maze: [[u8; side]; side], start: (Usize1, Usize1), goal: (Usize1, Usize1) }
    let mut settled = HashSet::new();
    let mut heap = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(steps), (row, col))) = heap.pop() {
        if (row, col) == goal {
            return println!("{steps}");
        }
        if settled.insert((row, col)) {
            let beside = [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ];
            let open = beside.into_iter().filter(|&(r, c)| r < side && c < side && maze[r][c] == 0);
            heap.extend(open.map(|cell| (Reverse(steps + 1), cell)));
        }
    }
    println!("-1");
}
