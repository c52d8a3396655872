// Mistake: takes the newest cell first, as a stack does, so the first way found is not the shortest.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, mut maze: [[u8; n]; n], start: (Usize1, Usize1), goal: (Usize1, Usize1) }
    let mut waiting = vec![(start, 0)];
    maze[start.0][start.1] = 1;
    while let Some(((row, col), steps)) = waiting.pop() {
        if (row, col) == goal {
            return println!("{steps}");
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for (r, c) in [(up, col), (row, left), (row + 1, col), (row, col + 1)] {
            if r < n && c < n && maze[r][c] == 0 {
                maze[r][c] = 1;
                waiting.push(((r, c), steps + 1));
            }
        }
    }
    println!("-1");
}
