//! The search from the solved board to the first one given, and the slides that lead back.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::Input;
use judge_aids::Scene;
use solution::{Board, GOAL};

fn main() {
    let mut input = Input::stdin();
    if input.next_ends_line() {
        input.int("the number of boards", 1..=u32::MAX);
    }
    let given = solution::parse(&mut input);
    let is_given = |board: &Board| *board == given;
    let scene = Scene::search([GOAL], is_given, |&board, queue| {
        solution::slides(board).for_each(|(back, next)| queue.push_by(char::from(back), next));
    });
    scene
        .backwards()
        .label(rows)
        .note(
            "The search runs from the solved board. A letter is the move of the x that leads back.",
        )
        .print();
}

fn rows(board: &Board) -> String {
    board.chunks(3).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}
