//! Every layer from the start, and a shortest way to the goal if there is one.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, either, Scene};

const WALL: u8 = b'*';

fn main() {
    let read_row = |input: &mut Input| Some(input.line("a row", usize::MAX).to_vec());
    let rows: Vec<Vec<u8>> = cases(&mut Input::stdin(), read_row).collect();
    let map = Grid::from_lines(&rows, WALL);

    let mut scene = Scene::explore(map.find(b'%'), |&cell, queue| {
        let open = map.moves(FOUR).from(cell).filter(|&next| map[next] != WALL);
        open.for_each(|next| queue.push(next));
    });
    if let Some(goal) = map.find(b'@') {
        scene = scene.route_to(&goal).note(either(
            "The search does not stop at the goal, and the route is only an example.",
            "搜索到了终点也不停，画出的路径只是一个例子。",
        ));
    }
    let label = |cell: usize| match scene.distance_to(&cell) {
        Some(steps) => steps.to_string(),
        None => char::from(map[cell]).to_string(),
    };
    let width = map.cells().map(|cell| label(cell).len()).max().unwrap_or(1) + 1;
    let line = |row| {
        let labels = (0..map.cols()).map(|col| format!("{:width$}", label(map.at(row, col))));
        labels.collect::<String>().trim_end().to_string()
    };
    let table: Vec<String> = (0..map.rows()).map(line).collect();

    let character = |cell| match map[cell] {
        WALL => '#',
        b'$' => '.',
        other => other.into(),
    };
    scene
        .on_map(&map, character, |&cell| [cell])
        .counting_from_one()
        .goal(either(
            "Print the map, with each cell that can be reached replaced by its distance from %.",
            "把每个能到达的格子换成从起点 % 走到它的最少步数，再输出整张地图。",
        ))
        .note(either(
            "A step goes up, left, right or down, and never into a wall.",
            "每一步走到上、下、左、右相邻的格子，不能走进墙。",
        ))
        .note(either(
            "In the answer, * is a wall and $ is floor that cannot be reached.",
            "答案里的 * 是墙，$ 是到不了的空地。",
        ))
        .mark("%", either("the start", "起点"))
        .mark("@", either("the goal", "终点"))
        .result(either(
            "a cell's distance is the layer in which it was reached",
            "格子在第几层，它的距离就是几",
        ))
        .answer(table.join("\n"))
        .print();
}
