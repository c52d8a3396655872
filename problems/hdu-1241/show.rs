//! A map, filled one deposit at a time.

use bfs_kit::{directions::EIGHT, Grid, Input};
use judge_aids::{cases, chosen_case_or_largest, either, numbers, say, Scene};

const OIL: u8 = b'@';

fn main() {
    // The sample's first map has no oil, so it would show nothing.
    let map = chosen_case_or_largest(cases(&mut Input::stdin(), read_map), |map| map.len());

    let scene = Scene::regions(map.find_all(OIL), |&cell, queue| {
        let oil = map.moves(EIGHT).from(cell).filter(|&next| map[next] == OIL);
        oil.for_each(|next| queue.push(next));
    });
    let deposits = scene.region_count();
    let plural = if deposits == 1 { "" } else { "s" };
    scene
        .on_map(&map, |cell| if map[cell] == OIL { '.' } else { '#' }, |&cell| [cell])
        .counting_from_one()
        .goal(either("Count the deposits of oil.", "求一共有几片油田。"))
        .note(either(
            "Cells of oil that touch at a side or a corner are one deposit.",
            "有公共边或公共顶点的有油格子属于同一片油田。",
        ))
        .note(either(
            "Each deposit takes one search, which starts at its 0.",
            "每片油田用一次搜索填满，标着 0 的格子是这次搜索的起点。",
        ))
        .mark(".", either("oil, not reached yet", "有油，还没到达"))
        .mark("#", either("no oil", "没有油"))
        .numbers_mean(either(
            "steps from where the deposit's search began",
            "从这次搜索的起点出发的步数",
        ))
        .result(say!(
            "{deposits} deposit{plural}, one for each search",
            "搜索了 {deposits} 次，所以有 {deposits} 片油田"
        ))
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
