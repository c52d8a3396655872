//! Fire! by the textbook: one search times the fire, and a second moves Joe where he is earlier.

use itertools::iproduct;
use proconio::{input, marker::Bytes};
use std::collections::VecDeque;

const NEVER: u32 = u32::MAX;

fn main() {
    input! { first: usize, second: usize, third: String }
    let Ok(_) = third.parse::<usize>() else {
        // One case and no count, so the third token was the first row.
        input! { mut maze: [Bytes; first - 1] }
        maze.insert(0, third.into_bytes());
        return answer(&maze);
    };
    input! { maze: [Bytes; second] }
    answer(&maze);
    for _ in 1..first {
        input! { rows: usize, _cols: usize, maze: [Bytes; rows] }
        answer(&maze);
    }
}

fn answer(maze: &[Vec<u8>]) {
    let (rows, cols) = (maze.len(), maze[0].len());
    let cells =
        |character| iproduct!(0..rows, 0..cols).filter(move |&(r, c)| maze[r][c] == character);
    let fire = arrivals(maze, cells(b'F').collect(), |_, _, _| true);
    let joe = arrivals(maze, cells(b'J').collect(), |r, c, minute| minute < fire[r][c]);

    let edge = iproduct!(0..rows, 0..cols)
        .filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == cols - 1);
    match edge.map(|(r, c)| joe[r][c]).min() {
        Some(minute) if minute != NEVER => println!("{}", minute + 1),
        _ => println!("IMPOSSIBLE"),
    }
}

/// The minute at which each cell is reached from the cells in `queue`.
fn arrivals(
    maze: &[Vec<u8>],
    mut queue: VecDeque<(usize, usize)>,
    may_enter: impl Fn(usize, usize, u32) -> bool,
) -> Vec<Vec<u32>> {
    let mut minutes = vec![vec![NEVER; maze[0].len()]; maze.len()];
    for &(row, col) in &queue {
        minutes[row][col] = 0;
    }
    while let Some((row, col)) = queue.pop_front() {
        let minute = minutes[row][col] + 1;
        for (r, c) in
            [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
        {
            let open = r < maze.len() && c < maze[r].len() && maze[r][c] != b'#';
            if open && minutes[r][c] == NEVER && may_enter(r, c, minute) {
                minutes[r][c] = minute;
                queue.push_back((r, c));
            }
        }
    }
    minutes
}
