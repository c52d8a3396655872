//! The layers from the top left corner, and the path to the bottom right.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::Scene;

const WALL: u8 = 1;

fn main() {
    let maze = Input::stdin().int_grid(Grid::new(5, 5, WALL), WALL);

    let scene = Scene::maze(&maze, WALL, FOUR, maze.at(0, 0), Some(maze.at(4, 4)));
    let places = scene.route_states().into_iter().map(|cell| maze.position(cell));
    let lines: Vec<String> = places.map(|(row, col)| format!("({row}, {col})")).collect();
    scene
        .goal("List the cells of the shortest path from S to G, each as (row, column).")
        .note("A step goes up, left, right or down, and never into a wall.")
        .answer(lines.join("\n"))
        .print();
}
