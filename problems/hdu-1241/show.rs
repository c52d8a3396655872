//! The largest map, filled one deposit at a time. The sample's first has no oil.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::EIGHT, Input};
use judge_aids::Scene;
use solution::OIL;

fn main() {
    let mut input = Input::stdin();
    let maps = std::iter::from_fn(|| (!input.at_end()).then(|| solution::parse(&mut input))?);
    let largest = maps.zip(1..).max_by_key(|(map, _)| map.rows() * map.cols());
    let (map, number) = largest.expect("the input has no map");
    let scene = Scene::regions(map.find_all(OIL), |&cell, queue| {
        let oil = map.moves(EIGHT).from(cell).filter(|&next| map[next] == OIL);
        oil.for_each(|next| queue.push(next));
    });
    let deposits = scene.region_count();
    scene
        .on_map(&map, |cell| if map[cell] == OIL { '.' } else { '#' }, |&cell| [cell])
        .note("The open cells are oil. Each deposit takes one search, which starts at its 0.")
        .result(format!(
            "map {number} has {deposits} deposit{}",
            if deposits == 1 { "" } else { "s" }
        ))
        .print();
}
