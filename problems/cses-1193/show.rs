//! The layers from `A`, and the steps to `B` as letters.

use bfs_kit::directions::{FOUR, FOUR_LETTERS};
use bfs_kit::{Grid, Input};
use judge_aids::{numbers, Scene};

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let maze = input.grid(Grid::new(rows, cols, b'#'), b"#.AB");

    let is_goal = |&cell: &usize| maze[cell] == b'B';
    let scene = Scene::search(maze.find(b'A'), is_goal, |&cell, queue| {
        for (next, letter) in maze.moves(FOUR).from(cell).zip(FOUR_LETTERS) {
            if maze[next] != b'#' {
                queue.push_by(char::from(letter), next);
            }
        }
    });
    let answer = match scene.distance() {
        Some(steps) => format!("YES\n{steps}\n{}", scene.route_moves().concat()),
        None => "NO".into(),
    };
    scene
        .on_map(&maze, |cell| maze[cell].into(), |&cell| [cell])
        .counting_from_one()
        .goal("Find a shortest way from A to B.")
        .note("A step goes up (U), left (L), right (R) or down (D).")
        .mark("A", "the start")
        .mark("B", "the goal")
        .answer(answer)
        .print();
}
