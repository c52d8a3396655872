//! The layers by the number of warps, and the steps and warps to the goal.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{numbers, Scene};

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let walls = Grid::with_margin(rows, cols, 2, b'#');
    let (start, goal) = (input.cell("the start", &walls), input.cell("the goal", &walls));
    let mut maze = input.grid(walls, b"#.");
    (maze[goal], maze[start]) = (b'G', b'S');

    let square: [_; 25] = std::array::from_fn(|i| (i as isize / 5 - 2, i as isize % 5 - 2));
    let (steps, warps) = (maze.moves(FOUR), maze.moves(square));
    let is_goal = |&cell: &usize| cell == goal;
    let scene = Scene::search([start], is_goal, |&cell, queue| {
        let is_road = |&next: &usize| maze[next] != b'#';
        steps.from(cell).filter(is_road).for_each(|next| queue.push_free_by("walk", next));
        warps.from(cell).filter(is_road).for_each(|next| queue.push_by("warp", next));
    });
    let result = match scene.distance() {
        Some(1) => "route with 1 warp".into(),
        Some(warps) => format!("route with {warps} warps"),
        None => "no route".into(),
    };
    scene
        .on_map(&maze, |cell| maze[cell].into(), |&cell| [cell])
        .counting_from_one()
        .goal("Get from S to G with the fewest warps.")
        .note("Walking is free. A warp goes up to two rows and two columns away, over any wall.")
        .mark("S", if start == goal { "the start and the goal" } else { "the start" })
        .mark("G", "the goal")
        .numbers_mean("warps from the start")
        .result(result)
        .answer_distance_or(-1)
        .print();
}
