//! A map, filled one deposit at a time.

use bfs_kit::{directions::EIGHT, Grid, Input};
use judge_aids::{cases, chosen_case_or_largest, numbers, Scene};

const OIL: u8 = b'@';

fn main() {
    // The sample's first map has no oil, so it would show nothing.
    let map = chosen_case_or_largest(cases(&mut Input::stdin(), read_map), |map| map.len());

    let scene = Scene::regions(map.find_all(OIL), |&cell, queue| {
        let oil = map.moves(EIGHT).from(cell).filter(|&next| map[next] == OIL);
        oil.for_each(|next| queue.push(next));
    });
    let deposits = scene.region_count();
    scene
        .on_map(&map, |cell| if map[cell] == OIL { '.' } else { '#' }, |&cell| [cell])
        .goal("Count the deposits of oil.")
        .note("Cells of oil that touch at a side or a corner are one deposit.")
        .note("Each deposit takes one search, which starts at its 0.")
        .mark(".", "oil, not reached yet")
        .mark("#", "no oil")
        .numbers_mean("steps from where the deposit's search began")
        .result(format!("{deposits} deposit{}", if deposits == 1 { "" } else { "s" }))
        .answer(deposits)
        .print();
}

fn read_map(input: &mut Input) -> Option<Grid<u8>> {
    let [rows] = numbers(input);
    if rows == 0 {
        return None;
    }
    let [cols] = numbers(input);
    Some(input.grid(Grid::new(rows, cols, b'*'), b"*@"))
}
