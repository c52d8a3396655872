//! # Knight Distance Table, tuned for speed
//!
//! On a board of at least 5 by 5 the edges are never in the knight's way, except between a corner and
//! the square diagonally next to it. So a distance follows from how many rows and columns apart two
//! squares are, and only a narrower board needs a search.

use bfs_kit::{directions::KNIGHT, Bfs, Grid, Output};

const MAX_SQUARES: usize = 4_000_000;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let rows = input.int("the number of rows", 1..=MAX_SQUARES);
    let cols = input.int("the number of columns", 1..=MAX_SQUARES);
    input.cap_cells(&[rows, cols], MAX_SQUARES);
    let knight = (input.int("a row", 1..=rows) - 1, input.int("a column", 1..=cols) - 1);
    if rows < 5 || cols < 5 {
        return by_search(&mut output, rows, cols, knight);
    }

    // Each distance is turned into text once: its digits and a blank, then their number in byte 7.
    let label = |distance: usize| {
        let mut label = [0; 8];
        let text = distance.to_string() + " ";
        label[..text.len()].copy_from_slice(text.as_bytes());
        label[7] = text.len() as u8;
        label
    };
    let labels = Vec::from_iter((0..(rows + cols) / 2 + 4).map(label));
    let is_corner = |(row, col)| (row == 0 || row == rows - 1) && (col == 0 || col == cols - 1);
    let (mut distances, mut line) = (vec![0; cols], vec![0; 8 * cols]);
    for row in 0..rows {
        let down = row.abs_diff(knight.0) as i32;
        for (right, distance) in (-(knight.1 as i32)..cols as i32).zip(&mut distances) {
            *distance = far_distance(down, right.abs());
        }
        if down <= 2 {
            let squares = distances.iter_mut().enumerate();
            for (col, distance) in squares.take(knight.1 + 3).skip(knight.1.saturating_sub(2)) {
                match (down, col.abs_diff(knight.1)) {
                    (0, 1) | (1, 0) => *distance = 3,
                    (1, 1) if is_corner(knight) || is_corner((row, col)) => *distance = 4,
                    (2, 2) => *distance = 4,
                    _ => {}
                }
            }
        }
        let mut length = 0;
        for &distance in &distances {
            let label = labels[distance as usize];
            line[length..length + 8].copy_from_slice(&label);
            length += usize::from(label[7]);
        }
        output.text(&line[..length - 1]).end_line();
    }
}

/// A jump covers at most 2 along either axis and 3 along both, and always changes the square's colour.
/// Beyond two squares from the start, the fewest jumps that these rules allow are enough.
fn far_distance(down: i32, right: i32) -> i32 {
    let least = ((down.max(right) + 1) >> 1).max(((down + right + 2) as u32 / 3) as i32);
    least + ((least ^ down ^ right) & 1)
}

fn by_search(output: &mut Output, rows: usize, cols: usize, (row, col): (usize, usize)) {
    let mut distances = Grid::with_margin(rows, cols, 2, 0).filled(-1);
    let jumps = distances.moves(KNIGHT);
    Bfs::dense(distances.len()).explore([distances.at(row, col)], |&square, queue| {
        distances[square] = queue.distance() as i32;
        jumps.from(square).filter(|&next| distances[next] < 0).for_each(|next| queue.push(next));
    });
    for row in 0..rows {
        output.ints(distances.row(row)).end_line();
    }
}
