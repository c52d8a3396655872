//! The first case, with the keys held on every visit to a cell.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;
use solution::Keys;

fn main() {
    let (dungeon, start, minutes) = solution::parse(&mut Input::stdin());
    let is_exit = |&(cell, _): &(usize, Keys)| dungeon[cell] == b'^';
    let mut scene = Scene::search([(start, 0)], is_exit, |&(cell, keys), queue| {
        for next in dungeon.moves(FOUR).from(cell) {
            if let Some(keys) = solution::enter(dungeon[next], keys) {
                queue.push((next, keys));
            }
        }
    });
    if let Some(steps) = scene.distance().filter(|&steps| steps as u64 >= minutes) {
        scene =
            scene.result(format!("too late: {steps} steps, and the demon is back after {minutes}"));
    }
    let character = |cell| match dungeon[cell] {
        solution::WALL => '#',
        other => other.into(),
    };
    scene.on_map(&dungeon, character, |&(cell, _)| [cell]).label(|&(_, keys)| letters(keys))
.note("A state is a cell and the keys held. The key a opens the door A. The start is @ and the exit is ^.").print();
}

fn letters(keys: Keys) -> String {
    ('a'..='j').zip(0..).filter(|(_, bit)| keys >> bit & 1 == 1).map(|(key, _)| key).collect()
}
