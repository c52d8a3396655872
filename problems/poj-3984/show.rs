//! The layers from the top left corner, and the path to the bottom right.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{either, Scene};

const WALL: u8 = 1;

fn main() {
    let maze = Input::stdin().int_grid(Grid::new(5, 5, WALL), WALL);

    let scene = Scene::maze(&maze, WALL, FOUR, maze.at(0, 0), Some(maze.at(4, 4)));
    let places = scene.route_states().into_iter().map(|cell| maze.position(cell));
    let lines: Vec<String> = places.map(|(row, col)| format!("({row}, {col})")).collect();
    scene
        .goal(either(
            "List the cells of the shortest path from S to G, each as (row, column), from 0.",
            "按顺序输出从 S 到 G 的最短路上的格子，格式为 (行号, 列号)，从 0 开始编号。",
        ))
        .note(either(
            "A step goes up, left, right or down, and never into a wall.",
            "每一步走到上、下、左、右相邻的格子，不能走进墙。",
        ))
        .answer(lines.join("\n"))
        .print();
}
