//! The knight's layers, and a shortest way to a square that takes longest to reach.

use bfs_kit::{directions::KNIGHT, Grid, Input};
use judge_aids::{either, numbers, Scene};

const BORDER: bool = false;

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let board = Grid::with_margin(rows, cols, 2, BORDER).filled(true);
    let knight = input.cell("the knight", &board);

    let scene = Scene::maze(&board, BORDER, KNIGHT, knight, None);
    let entry = |square| scene.distance_to(&square).map_or("-1".into(), |moves| moves.to_string());
    let line = |row| Vec::from_iter((0..cols).map(|col| entry(board.at(row, col)))).join(" ");
    let table: Vec<String> = (0..rows).map(line).collect();
    scene
        .counting_from_one()
        .goal(either(
            "For every square, find the fewest moves that bring the knight there from S.",
            "对每个格子，求马从 S 跳到那里的最少步数。",
        ))
        .note(either(
            "A knight goes two squares one way and one square sideways.",
            "马走“日”字：每步跳 2 行 1 列，或者 1 行 2 列。",
        ))
        .note(either(
            "The route is only an example: it leads to a square that takes the most moves.",
            "画出的路径只是一个例子，通往一个步数最多的格子。",
        ))
        .mark(
            ".",
            either(
                "a square not reached, which gets -1 if it stays so",
                "还没到达的格子，始终到不了则输出 -1",
            ),
        )
        .numbers_mean(either("moves from the start", "从起点出发跳的步数"))
        .result(either(
            "a square's entry in the table is the layer in which it was reached",
            "格子在第几层，表里对应的数就是几",
        ))
        .answer(table.join("\n"))
        .print();
}
