//! The first dungeon's levels, side by side.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::SIX, Input};
use judge_aids::Scene;

fn main() {
    let (dungeon, start) = solution::parse(&mut Input::stdin()).expect("the input has no case");
    let is_goal = |&cell: &usize| dungeon[cell] == solution::EXIT;
    let scene = Scene::search([start], is_goal, |&cell, queue| {
        let open = dungeon.moves(SIX).from(cell).filter(|&next| dungeon[next] != solution::ROCK);
        open.for_each(|next| queue.push(next));
    });
    scene.on_map(&dungeon, |cell| dungeon[cell].into(), |&cell| [cell]).counting_from_one().print();
}
