//! A dungeon's levels, side by side.

use bfs_kit::{directions::SIX, Grid, Input};
use judge_aids::{cases, chosen_case, either, numbers, Scene};

const ROCK: u8 = b'#';

fn main() {
    let dungeon = chosen_case(cases(&mut Input::stdin(), |input| {
        let [levels] = numbers(input);
        if levels == 0 {
            return None;
        }
        let [rows, cols] = numbers(input);
        Some(input.grid(Grid::with_levels(levels, rows, cols, ROCK), b"#.SE"))
    }));

    let is_exit = |&cell: &usize| dungeon[cell] == b'E';
    let scene = Scene::search(dungeon.find(b'S'), is_exit, |&cell, queue| {
        let open = dungeon.moves(SIX).from(cell).filter(|&next| dungeon[next] != ROCK);
        open.for_each(|next| queue.push(next));
    });
    let answer = match scene.distance() {
        Some(minutes) => format!("Escaped in {minutes} minute(s)."),
        None => "Trapped!".into(),
    };
    scene
        .on_map(&dungeon, |cell| dungeon[cell].into(), |&cell| [cell])
        .counting_from_one()
        .goal(either(
            "Find the fewest minutes from S to the exit E, or print Trapped!",
            "求从 S 到出口 E 最少要几分钟，到不了则输出“Trapped!”。",
        ))
        .note(either(
            "A minute takes you to a cell beside yours, or straight up or down a level, \
             but not into rock.",
            "每分钟可以走到前、后、左、右相邻的格子，或者正上方、正下方的格子，不能走进岩石。",
        ))
        .note(either("A cell is written (level, row, column).", "格子写作 (楼层, 行, 列)。"))
        .target(either("the exit", "出口"))
        .mark("S", either("the start", "起点"))
        .mark("E", either("the exit", "出口"))
        .mark("#", either("rock", "岩石"))
        .numbers_mean(either("minutes from the start", "从起点出发的分钟数"))
        .answer(answer)
        .print();
}
