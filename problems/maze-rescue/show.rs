//! The layers from the start, and a shortest way to the goal.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{numbers, Scene};

const WALL: u8 = 1;

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let maze = input.int_grid(Grid::new(rows, cols, WALL), WALL);
    let (start, goal) = (input.cell("the start", &maze), input.cell("the goal", &maze));

    Scene::maze(&maze, WALL, FOUR, start, Some(goal))
        .counting_from_one()
        .goal("Get from S to G in the fewest steps.")
        .note("A step goes up, left, right or down, and never into a wall.")
        .answer_distance_or(-1)
        .print();
}
