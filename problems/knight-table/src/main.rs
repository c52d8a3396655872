//! # Knight Distance Table (Luogu P1443)
//!
//! For every square of a board, print the fewest moves that bring a knight there from its square,
//! or -1.
//!
//! **Idea.** One search with no goal fills the whole table, which also serves as the record of
//! what has been visited. The border is two squares wide and looks visited, so no jump needs a
//! bounds check.
//!
//! **Cost.** O(squares), much of it in printing. **Cap:** 4,000,000 squares.

use bfs_kit::{directions::KNIGHT, Grid, Input, Int, Output, Queue};
use proconio::input;

const MAX_SQUARES: usize = 4_000_000;
const UNREACHED: i32 = -1;

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let (board, knight) = parse(&mut input);
    let table = solve(board, knight);
    for row in 0..table.rows() {
        output.ints(table.row(row)).end_line();
    }
    input.finish();
}

pub fn parse(input: &mut Input) -> (Grid<i32>, usize) {
    input! { from &mut *input, rows: Int<1, MAX_SQUARES>, cols: Int<1, MAX_SQUARES> }
    input.cap_cells(&[rows, cols], MAX_SQUARES);
    let board = Grid::with_margin(rows, cols, 2, 0).filled(UNREACHED);
    let knight = input.cell("the knight", &board);
    (board, knight)
}

fn solve(mut table: Grid<i32>, knight: usize) -> Grid<i32> {
    let jumps = table.moves(KNIGHT);
    let mut queue = Queue::new();
    queue.push(knight);
    table[knight] = 0;
    while let Some(square) = queue.pop() {
        let moves = table[square] + 1;
        // As `for next in jumps.from(square)`, where `known` is `table[next]`, but faster.
        jumps.around(square, &mut table, |next, known| {
            if *known == UNREACHED {
                *known = moves;
                queue.push(next);
            }
        });
    }
    table
}
