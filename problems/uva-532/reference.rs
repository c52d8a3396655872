//! Dungeon Master by the textbook: a queue of cells, and six moves from each.

use bfs_kit::directions::SIX;
use itertools::iproduct;
use proconio::{input, is_stdin_empty, marker::Bytes};
use std::collections::VecDeque;

fn main() {
    while !is_stdin_empty() {
        input! { levels: usize, rows: usize, cols: usize, dungeon: [[Bytes; rows]; levels] }
        if levels == 0 {
            break;
        }
        match escape(dungeon, levels, rows, cols) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}

fn escape(mut dungeon: Vec<Vec<Vec<u8>>>, levels: usize, rows: usize, cols: usize) -> Option<u32> {
    let start =
        iproduct!(0..levels, 0..rows, 0..cols).find(|&(l, r, c)| dungeon[l][r][c] == b'S')?;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((level, row, col), minutes)) = queue.pop_front() {
        for (below, down, right) in SIX {
            let l = level.wrapping_add_signed(below);
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if l >= levels || r >= rows || c >= cols {
                continue;
            }
            match std::mem::replace(&mut dungeon[l][r][c], b'#') {
                b'E' => return Some(minutes + 1),
                b'.' => queue.push_back(((l, r, c), minutes + 1)),
                _ => {}
            }
        }
    }
    None
}
