//! Distance to the nearest of several sources.
//!
//! Task: read `rows cols` and a grid of `#`, `.` and `F`. Fire spreads from every F, one cell a
//! minute. Print the minute at which the last `.` catches fire, or -1 if one never does.
//! Use it when things spread from many places at once. Cost: O(rows x cols), however many sources.

use std::collections::VecDeque;

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let [rows, cols] = [0, 1].map(|index| words[index].parse::<usize>().unwrap());
    let mut grid: Vec<Vec<u8>> = words[2..][..rows].iter().map(|&row| row.into()).collect();

    // Every source is in the queue, at minute 0, before the search begins.
    let mut queue = VecDeque::new();
    for (row, signs) in grid.iter().enumerate() {
        // EDIT: which cells are sources.
        queue.extend((0..cols).filter(|&col| signs[col] == b'F').map(|col| (row, col, 0)));
    }

    let mut last_minute = 0;
    while let Some((row, col, minute)) = queue.pop_front() {
        last_minute = minute;
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row, left), (row, col + 1), (row + 1, col)] {
            // EDIT: where it spreads.
            if r < rows && c < cols && grid[r][c] == b'.' {
                grid[r][c] = b'F';
                queue.push_back((r, c, minute + 1));
            }
        }
    }
    let spared = grid.iter().any(|row| row.contains(&b'.'));
    println!("{}", if spared { -1 } else { last_minute });
}
