//! Count the connected regions of a grid.
//!
//! Task: read `rows cols` and a grid of `#` land and `.` water. Print the number of islands and the
//! size of the largest.
//! Use it when only "what is connected" matters. A queue, unlike recursion, cannot overflow the
//! stack. Cost: O(rows x cols) for all regions together.

use std::collections::VecDeque;

// EDIT: what counts as touching. Add the diagonals for 8-way regions.
const TOUCHING: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let [rows, cols] = [(); 2].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let mut unclaimed: Vec<Vec<bool>> =
        words.take(rows).map(|row| row.chars().map(|sign| sign == '#').collect()).collect();

    let mut sizes = Vec::new();
    for seed in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if !std::mem::take(&mut unclaimed[seed.0][seed.1]) {
            continue;
        }
        // A cell that no earlier search claimed starts a new region.
        let mut size = 0;
        let mut queue = VecDeque::from([seed]);
        while let Some((row, col)) = queue.pop_front() {
            size += 1;
            for (down, right) in TOUCHING {
                let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                if r < rows && c < cols && unclaimed[r][c] {
                    unclaimed[r][c] = false;
                    queue.push_back((r, c));
                }
            }
        }
        sizes.push(size);
    }
    // EDIT: the output.
    println!("{} {}", sizes.len(), sizes.iter().max().unwrap_or(&0));
}
