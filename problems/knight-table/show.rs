//! The knight's layers, and a shortest way to a square that takes longest to reach.

use bfs_kit::{directions::KNIGHT, Grid, Input};
use judge_aids::{numbers, Scene};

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
        .goal("For every square, find the fewest moves that bring the knight there from S.")
        .note("A knight goes two squares one way and one square sideways.")
        .note("The route is only an example: it leads to a square that takes the most moves.")
        .mark(".", "a square not reached, which gets -1 if it stays so")
        .numbers_mean("moves from the start")
        .result("each square's number is its entry in the table")
        .answer(table.join("\n"))
        .print();
}
