//! Boards a few slides from the goal, and shuffled ones, of which half are unsolvable.

use itertools::Itertools;
use judge_aids::{counted, generator, Draw};

const GOAL: [u8; 9] = *b"12345678x";

fn main() {
    generator(
        random,
        &[
            ("farthest-board", |draw| worst(draw, 10, |_| line(*b"8672543x1"))),
            ("unsolvable", |draw| worst(draw, 10, |_| line(*b"21345678x"))),
            ("thousand-boards", |draw| worst(draw, 1000, shuffled)),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let board = |draw: &mut Draw| if draw.chance(0.3) { shuffled(draw) } else { slid(draw) };
    let boards = if draw.for_judge(&["poj"]) { vec![board(draw)] } else { draw.cases(board) };
    framed(draw, boards)
}

fn worst(draw: &mut Draw, count: usize, board: fn(&mut Draw) -> String) -> String {
    let count = if draw.for_judge(&["poj"]) { 1 } else { count };
    let boards = draw.many(count, board);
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
