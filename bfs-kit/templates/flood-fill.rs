//! Count the connected regions of a grid.
//!
//! Task: read `rows cols` and a grid of `#` land and `.` water. Print the
//! number of islands and the size of the largest.
//! Use it when only "what is connected" matters. A queue, unlike recursion,
//! cannot overflow the stack.
//! Cost: O(rows x cols) for all regions together.
//! See: problems/hdu-1241/src/main.rs

use std::collections::VecDeque;

type Words<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace().peekable();
    // EDIT: for many cases, put this in `while words.peek().is_some() {}`.
    println!("{}", solve(words));
}

// EDIT: the cells, and which touch. Add the diagonals for 8-way regions.
const LAND: u8 = b'#';
const WATER: u8 = b'.';
const TOUCHING: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn solve(words: &mut Words) -> String {
    // EDIT: the input. Row r and column c make the cell r * cols + c.
    let (rows, cols) = (number(words), number(words));
    let mut grid: Vec<u8> = words.take(rows).flat_map(str::bytes).collect();

    let mut sizes = Vec::new();
    for cell in 0..rows * cols {
        // Land that no earlier search has sunk belongs to a new island.
        if grid[cell] == LAND {
            sizes.push(sink(&mut grid, rows, cols, cell));
        }
    }
    // EDIT: the output.
    format!("{} {}", sizes.len(), sizes.iter().max().unwrap_or(&0))
}

/// Turns one island into water, and returns its size.
fn sink(grid: &mut [u8], rows: usize, cols: usize, start: usize) -> usize {
    let mut size = 0;
    grid[start] = WATER;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        size += 1;
        for (down, right) in TOUCHING {
            // A step off the top or the left wraps round to a huge number.
            let row = (cell / cols).wrapping_add_signed(down);
            let col = (cell % cols).wrapping_add_signed(right);
            if row < rows && col < cols && grid[row * cols + col] == LAND {
                grid[row * cols + col] = WATER;
                queue.push_back(row * cols + col);
            }
        }
    }
    size
}
