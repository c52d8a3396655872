//! The layers by the number of warps, and the steps and warps to the goal.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{either, numbers, say, Scene};

fn main() {
    let mut input = Input::stdin();
    let [rows, cols] = numbers(&mut input);
    let walls = Grid::with_margin(rows, cols, 2, b'#');
    let (start, goal) = (input.cell("the start", &walls), input.cell("the goal", &walls));
    let mut maze = input.grid(walls, b"#.");
    (maze[goal], maze[start]) = (b'G', b'S');

    let square: [_; 25] = std::array::from_fn(|i| (i as isize / 5 - 2, i as isize % 5 - 2));
    let (steps, warps) = (maze.moves(FOUR), maze.moves(square));
    let [walk, warp] = either(["walk", "warp"], ["步行", "传送"]);
    let is_goal = |&cell: &usize| cell == goal;
    let scene = Scene::search([start], is_goal, |&cell, queue| {
        let is_road = |&next: &usize| maze[next] != b'#';
        steps.from(cell).filter(is_road).for_each(|next| queue.push_free_by(walk, next));
        warps.from(cell).filter(is_road).for_each(|next| queue.push_by(warp, next));
    });
    let result = match scene.distance() {
        Some(1) => either("route with 1 warp", "路径用了 1 次传送").into(),
        Some(warps) => {
            say!("route with {warps} warps", "路径用了 {warps} 次传送")
        }
        None => either("no route", "没有路径").into(),
    };
    let start_is = match start == goal {
        true => either("the start and the goal", "起点，也是终点"),
        false => either("the start", "起点"),
    };
    scene
        .on_map(&maze, |cell| maze[cell].into(), |&cell| [cell])
        .counting_from_one()
        .goal(either(
            "Find the fewest warps that get from S to G, or -1 if there is no way.",
            "求从 S 到 G 最少要传送几次，到不了则输出 -1。",
        ))
        .note(either(
            "Walking up, left, right or down is free, and never enters a wall.",
            "向上、下、左、右步行不花代价，但不能走进墙。",
        ))
        .note(either(
            "A warp lands up to two rows and two columns away, over any wall.",
            "传送可以越过墙，落到行、列都相差不超过 2 的空地上。",
        ))
        .target(either("the goal", "终点"))
        .mark("S", start_is)
        .mark("G", either("the goal", "终点"))
        .numbers_mean(either("warps from the start", "从起点出发的传送次数"))
        .result(result)
        .answer_distance_or(-1)
        .print();
}
