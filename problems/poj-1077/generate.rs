//! Boards a few slides from the goal, and shuffled ones, of which half are unsolvable.

use itertools::Itertools;
use judge_aids::{counted, generator, Draw};

const GOAL: [u8; 9] = *b"12345678x";

fn main() {
    generator(
        random,
        &[
            ("farthest-board", |draw| repeated(draw, *b"8672543x1")),
            ("unsolvable", |draw| repeated(draw, *b"21345678x")),
            ("shuffled", many_shuffled),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let board = |draw: &mut Draw| if draw.chance(0.3) { shuffled(draw) } else { slid(draw) };
    let boards = if draw.for_judge(&["poj"]) { vec![board(draw)] } else { draw.cases(board) };
    framed(draw, boards)
}

fn repeated(draw: &mut Draw, board: [u8; 9]) -> String {
    let count = if draw.for_judge(&["poj"]) { 1 } else { 10 };
    let boards = draw.many(count, |_| line(board));
    framed(draw, boards)
}

/// Only HDU is known to give too many boards for a search from each.
fn many_shuffled(draw: &mut Draw) -> String {
    let count = if draw.for_judge(&["poj"]) { 1 } else { 1000 };
    let boards = if draw.for_judge(&["hdu"]) {
        draw.repeat(200, shuffled)
    } else {
        draw.many(count, shuffled)
    };
    framed(draw, boards)
}

fn framed(draw: &mut Draw, boards: Vec<String>) -> String {
    if draw.for_judge(&["uva"]) {
        counted(boards.iter().map(|board| format!("\n{board}")).collect())
    } else {
        boards.concat()
    }
}

fn shuffled(draw: &mut Draw) -> String {
    let mut board = GOAL;
    draw.shuffle(&mut board);
    line(board)
}

fn slid(draw: &mut Draw) -> String {
    let (mut board, mut gap, mut before) = (GOAL, 8_usize, 8);
    for _ in 0..draw.scaled(0, 60) {
        let is_beside = |&to: &usize| (to / 3).abs_diff(gap / 3) + (to % 3).abs_diff(gap % 3) == 1;
        let to = draw.one_of(&(0..9).filter(is_beside).filter(|&to| to != before).collect_vec());
        board.swap(gap, to);
        (before, gap) = (gap, to);
    }
    line(board)
}

fn line(board: [u8; 9]) -> String {
    board.map(char::from).iter().join(" ") + "\n"
}
