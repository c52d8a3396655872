//! Every layer from the start, and a shortest way to the goal if there is one.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, Scene};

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
        scene = scene.route_to(&goal).note("The search does not stop at the goal.");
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
        .goal("Give each cell its distance from the start.")
        .mark("%", "the start")
        .mark("@", "the goal")
        .result("every cell that can be reached has its distance")
        .answer(table.join("\n"))
        .print();
}
