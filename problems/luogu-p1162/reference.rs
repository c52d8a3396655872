//! Fill the Enclosure with no queue: paint every 0, and sweep the paint off until nothing changes.

use itertools::{iproduct, Itertools};
use proconio::input;

fn main() {
    input! { side: usize, mut square: [[u8; side]; side] }
    square.iter_mut().flatten().filter(|number| **number == 0).for_each(|number| *number = 2);

    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (row, col) in iproduct!(0..side, 0..side) {
            let is_on_edge = row == 0 || col == 0 || row == side - 1 || col == side - 1;
            let touches_outside = is_on_edge
                || [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
                    .iter()
                    .any(|&(r, c)| square[r][c] == 0);
            if square[row][col] == 2 && touches_outside {
                square[row][col] = 0;
                has_changed = true;
            }
        }
    }
    square.iter().for_each(|row| println!("{}", row.iter().join(" ")));
}
