//! The dungeon, with the keys held on every visit to a cell.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, chosen_case, numbers, Scene};

const WALL: u8 = b'*';

/// Bit 0 is the key `a`.
type Keys = u16;

fn main() {
    let (dungeon, minutes) = chosen_case(cases(&mut Input::stdin(), |input| {
        let [rows, cols, minutes] = numbers(input);
        Some((input.grid(Grid::new(rows, cols, WALL), b"*.@^abcdefghijABCDEFGHIJ"), minutes))
    }));

    let start = dungeon.find(b'@').map(|cell| (cell, 0));
    let is_exit = |&(cell, _): &(usize, Keys)| dungeon[cell] == b'^';
    let mut scene = Scene::search(start, is_exit, |&(cell, keys), queue| {
        for next in dungeon.moves(FOUR).from(cell) {
            match dungeon[next] {
                WALL => {}
                key @ b'a'..=b'j' => queue.push((next, keys | (1 << (key - b'a')))),
                door @ b'A'..=b'J' if keys & (1 << (door - b'A')) == 0 => {
                    queue.refuse_cell(next, "the door needs its key");
                }
                _ => queue.push((next, keys)),
            }
        }
    });
    scene = match scene.distance() {
        Some(steps) if steps >= minutes => {
            scene.result(format!("too late, as {steps} is not less than {minutes}")).answer(-1)
        }
        _ => scene.answer_distance_or(-1),
    };
    let character = |cell: usize| if dungeon[cell] == WALL { '#' } else { dungeon[cell].into() };
    scene
        .on_map(&dungeon, character, |&(cell, _)| [cell])
        .label(|&(_, keys)| letters(keys))
        .goal(format!("Get from @ to ^ in the fewest steps, which must be less than {minutes}."))
        .note("The key a opens the door A, and so on.")
        .note("A state is a cell and the keys held, so a cell may be visited again.")
        .mark("@", "the start")
        .mark("^", "the exit")
        .mark("abcdefghij", "a key")
        .mark("ABCDEFGHIJ", "a door")
        .labels_mean("the keys held on that visit")
        .print();
}

fn letters(keys: Keys) -> String {
    ('a'..='j').zip(0..).filter(|(_, bit)| keys >> bit & 1 == 1).map(|(key, _)| key).collect()
}
