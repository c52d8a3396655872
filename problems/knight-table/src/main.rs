//! # Knight Distance Table
//!
//! For every square of a board, print the fewest moves that bring a knight there, or -1.
//!
//! **Idea.** Other moves change only the direction table. A knight jumps two squares, so the border
//! is two squares wide. It holds 0 and so looks visited, which keeps the knight on the board.
//!
//! **Cost.** O(squares).

use bfs_kit::{cell_of, directions::KNIGHT, Grid, Queue, Size};
use itertools::Itertools;
use proconio::input;

const MAX_SQUARES: usize = 4_000_000;
const BORDER_WIDTH: usize = 2;
const UNREACHED: i32 = -1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, (rows, cols): Size<MAX_SQUARES> }
    let mut distances = Grid::with_margin(rows, cols, BORDER_WIDTH, 0).filled(UNREACHED);
    input! { from &mut input, knight: with cell_of(&distances) }

    fill_in(&mut distances, knight);
    for row in 0..rows {
        writeln!(output, "{}", distances.row(row).iter().join(" "));
    }
}

fn fill_in(distances: &mut Grid<i32>, knight: usize) {
    let jumps = distances.moves(KNIGHT);
    let mut queue = Queue::new();
    distances[knight] = 0;
    queue.push(knight);
    while let Some(square) = queue.pop() {
        for next in jumps.from(square) {
            if distances[next] == UNREACHED {
                distances[next] = distances[square] + 1;
                queue.push(next);
            }
        }
    }
}
