//! The deposits by union-find: each cell of oil is one, and every merger leaves one fewer.

use proconio::{input, is_stdin_empty, marker::Bytes};

/// The neighbours that come before a cell in reading order.
const EARLIER: &[(isize, isize)] = &[(0, -1), (-1, 0), (-1, -1), (-1, 1)];

fn main() {
    while !is_stdin_empty() {
        input! { rows: usize, cols: usize }
        if rows == 0 {
            break;
        }
        input! { map: [Bytes; rows] }

        let mut leaders: Vec<usize> = (0..rows * cols).collect();
        let mut deposits = 0;
        for cell in (0..rows * cols).filter(|cell| map[cell / cols][cell % cols] == b'@') {
            deposits += 1;
            for &(down, right) in EARLIER {
                let row = (cell / cols).wrapping_add_signed(down);
                let col = (cell % cols).wrapping_add_signed(right);
                if row < rows && col < cols && map[row][col] == b'@' {
                    let [ours, theirs] = [cell, row * cols + col].map(|at| root(&mut leaders, at));
                    leaders[ours] = theirs;
                    deposits -= usize::from(ours != theirs);
                }
            }
        }
        println!("{deposits}");
    }
}

fn root(leaders: &mut [usize], mut cell: usize) -> usize {
    while leaders[cell] != cell {
        leaders[cell] = leaders[leaders[cell]];
        cell = leaders[cell];
    }
    cell
}
