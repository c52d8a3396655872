//! A dungeon's levels, side by side.

use bfs_kit::{directions::SIX, Grid, Input};
use judge_aids::{cases, chosen_case, numbers, Scene};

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
        .goal("Get from S to the exit E in the fewest minutes.")
        .note(
            "A minute takes you to a cell beside yours, or to the same place one level up or down.",
        )
        .note("A cell is written (level, row, column).")
        .mark("S", "the start")
        .mark("E", "the exit")
        .mark("#", "rock")
        .numbers_mean("minutes from the start")
        .answer(answer)
        .print();
}
