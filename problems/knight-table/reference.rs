//! The knight's table by relaxation (Bellman-Ford): improve every square until none changes.

use itertools::{iproduct, Itertools};
use proconio::{input, marker::Usize1};

const NEVER: i32 = i32::MAX - 1;

fn main() {
    input! { rows: usize, cols: usize, knight: (Usize1, Usize1) }
    let jumps = iproduct!(-2..=2, -2..=2).filter(|(r, c)| r * r + c * c == 5).collect_vec();
    let mut table = vec![vec![NEVER; cols]; rows];
    table[knight.0][knight.1] = 0;

    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (row, col) in iproduct!(0..rows, 0..cols) {
            for &(down, right) in &jumps {
                let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                if r < rows && c < cols && table[r][c] + 1 < table[row][col] {
                    table[row][col] = table[r][c] + 1;
                    changed = true;
                }
            }
        }
    }
    for row in table {
        println!("{}", row.iter().map(|&moves| if moves == NEVER { -1 } else { moves }).join(" "));
    }
}
