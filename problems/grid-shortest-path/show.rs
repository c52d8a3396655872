//! The layers from the start, and a shortest way to the goal.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{either, numbers, Scene};

const WALL: u8 = 1;

fn main() {
    let mut input = Input::stdin();
    let [side] = numbers(&mut input);
    let maze = input.int_grid(Grid::new(side, side, WALL), WALL);
    let (start, goal) = (input.cell("the start", &maze), input.cell("the goal", &maze));

    Scene::maze(&maze, WALL, FOUR, start, Some(goal))
        .counting_from_one()
        .goal(either(
            "Find the fewest steps from S to G, or -1 if there is no way.",
            "求从 S 到 G 最少要走几步，走不到则输出 -1。",
        ))
        .note(either(
            "A step goes up, left, right or down, and never into a wall.",
            "每一步走到上、下、左、右相邻的格子，不能走进墙。",
        ))
        .answer_distance_or(-1)
        .print();
}
