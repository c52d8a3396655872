//! # Dungeon Master (UVa 532, POJ 2251, ZOJ 1940, Kattis dungeon, Baekjoon 6593, Luogu P2360)
//!
//! A dungeon is a box of rock and open cells. A minute takes you one cell along any of the three
//! axes. Find the fewest minutes from `S` to `E`.
//!
//! **Idea.** A third dimension changes only the direction table, which has six moves in place of
//! four. A cell is still one number, and the box has a border of rock on every side.
//!
//! **Cost.** O(cells). **Cap:** 4,000,000 cells.

mod fast;

use bfs_kit::{directions::SIX, int, Bfs, Grid, Input, Output};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;
pub const ROCK: u8 = b'#';
const START: u8 = b'S';
pub const EXIT: u8 = b'E';

fn main() {
    let mut input = Input::stdin();
    let mut output = Output::stdout();
    let solve = fast::solve; // Only for speed: the program is right without this line.
    while let Some((dungeon, start)) = parse(&mut input) {
        match solve(&dungeon, start) {
            Some(minutes) => output.text("Escaped in ").int(minutes).text(" minute(s).").end_line(),
            None => output.text("Trapped!").end_line(),
        }
        if input.at_end() {
            break;
        }
    }
    input.finish();
}

pub fn parse(input: &mut Input) -> Option<(Grid<u8>, usize)> {
    input! { from &mut *input, levels: with int("the number of levels", 0..=MAX_CELLS) }
    if levels == 0 {
        for _ in 0..2 {
            input.int("the rest of the terminator `0 0 0`", 0..=0);
        }
        return None;
    }
    input! {
        from &mut *input,
        rows: with int("the number of rows", 1..=MAX_CELLS),
        cols: with int("the number of columns", 1..=MAX_CELLS),
    }
    input.cap_cells(&[levels, rows, cols], MAX_CELLS);
    let dungeon = input.grid(Grid::with_levels(levels, rows, cols, ROCK), b"#.SE");
    let start = input.single("start", &dungeon, START);
    Some((dungeon, start))
}

fn solve(dungeon: &Grid<u8>, start: usize) -> Option<u32> {
    let moves = dungeon.moves(SIX);
    let is_goal = |&cell: &usize| dungeon[cell] == EXIT;
    Bfs::dense(dungeon.len()).distance([start], is_goal, |&cell, queue| {
        for next in moves.from(cell) {
            if dungeon[next] != ROCK {
                queue.push(next);
            }
        }
    })
}
