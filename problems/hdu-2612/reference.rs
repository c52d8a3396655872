//! Find a Way as one walk, by Dijkstra's algorithm: from Y to a restaurant, and on from there to M.

use itertools::iproduct;
use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    while !is_stdin_empty() {
        input! { rows: usize, cols: usize, city: [Bytes; rows] }
        println!("{}", least_minutes(&city, rows, cols).expect("both reach some restaurant"));
    }
}

fn least_minutes(city: &[Vec<u8>], rows: usize, cols: usize) -> Option<u32> {
    let (row, col) = iproduct!(0..rows, 0..cols).find(|&(r, c)| city[r][c] == b'Y')?;
    let mut settled = vec![vec![[false; 2]; cols]; rows];
    let mut heap = BinaryHeap::from([(Reverse(0), row, col, false)]);
    while let Some((Reverse(minutes), row, col, has_eaten)) = heap.pop() {
        if has_eaten && city[row][col] == b'M' {
            return Some(minutes);
        }
        if std::mem::replace(&mut settled[row][col][usize::from(has_eaten)], true) {
            continue;
        }
        for (r, c) in
            [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
        {
            if r < rows && c < cols && city[r][c] != b'#' {
                heap.push((Reverse(minutes + 11), r, c, has_eaten || city[r][c] == b'@'));
            }
        }
    }
    None
}
