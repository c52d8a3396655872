//! Cheapest path when every move costs 0 or 1.
//!
//! Task: read `rows cols` and a grid of `#` and `.`. Print the fewest walls to break on a way from
//! the top left to the bottom right, both included.
//! Use it in place of Dijkstra's algorithm when some moves are free. Cost: O(rows x cols).

use std::collections::VecDeque;

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let grid = &words[2..];
    let (rows, cols) = (grid.len(), grid[0].len());
    // EDIT: what it costs to enter a cell, 0 or 1.
    let price = |row: usize, col: usize| u32::from(grid[row][col] == b'#');

    let mut cheapest = vec![vec![u32::MAX; cols]; rows];
    cheapest[0][0] = price(0, 0);
    let mut deque = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = deque.pop_front() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row, left), (row, col + 1), (row + 1, col)] {
            // Compare costs, not a visited flag: a free move may improve on a cell that waits.
            if r < rows && c < cols && cheapest[row][col] + price(r, c) < cheapest[r][c] {
                cheapest[r][c] = cheapest[row][col] + price(r, c);
                // A free move stays in this layer, so it goes to the front.
                if price(r, c) == 0 {
                    deque.push_front((r, c));
                } else {
                    deque.push_back((r, c));
                }
            }
        }
    }
    println!("{}", cheapest[rows - 1][cols - 1]);
}
