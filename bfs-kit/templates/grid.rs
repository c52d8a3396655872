//! Fewest steps between two cells of a grid.
//!
//! Task: read `rows cols` and a grid of `#`, `.`, `S` and `G`. Print the steps from S to G, or -1.
//! Use it when every move costs the same. Cost: O(rows x cols).

use std::collections::VecDeque;

// EDIT: the moves.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_whitespace();
    let rows: usize = tokens.next().unwrap().parse().unwrap();
    let cols: usize = tokens.next().unwrap().parse().unwrap();
    let grid: Vec<&[u8]> = tokens.take(rows).map(str::as_bytes).collect();
    let find = |sign| (0..rows).find_map(|r| Some((r, grid[r].iter().position(|&s| s == sign)?)));
    let (start, goal) = (find(b'S').unwrap(), find(b'G').unwrap());

    let mut steps = vec![vec![-1; cols]; rows];
    steps[start.0][start.1] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in MOVES {
            // A step off the top or the left wraps round to a huge number, which is out of range.
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            // EDIT: which cells may be entered.
            if r < rows && c < cols && grid[r][c] != b'#' && steps[r][c] == -1 {
                steps[r][c] = steps[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("{}", steps[goal.0][goal.1]);
}
