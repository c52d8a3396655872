//! The layers from `A`, and the steps to `B` as letters.

use bfs_kit::directions::{FOUR, FOUR_LETTERS};
use bfs_kit::{Grid, Input};
use judge_aids::{either, numbers, Scene};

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
        .goal(either(
            "Find a shortest way from A to B. Print YES, its length and its steps, or NO.",
            "求从 A 到 B 的一条最短路：输出 YES、步数和每一步的方向，走不到则输出 NO。",
        ))
        .note(either(
            "A step goes up (U), left (L), right (R) or down (D), and never into a wall.",
            "每一步向上（U）、下（D）、左（L）或右（R）走一格，不能走进墙。",
        ))
        .mark("A", either("the start", "起点"))
        .mark("B", either("the goal", "终点"))
        .answer(answer)
        .print();
}
