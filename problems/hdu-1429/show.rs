//! The dungeon, with the keys held on every visit to a cell.

use bfs_kit::{directions::FOUR, Grid, Input};
use judge_aids::{cases, chosen_case, either, numbers, say, Scene};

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
                    queue.refuse_cell(next, either("the door needs its key", "没有这扇门的钥匙"));
                }
                _ => queue.push((next, keys)),
            }
        }
    });
    scene = match scene.distance() {
        Some(steps) if steps >= minutes => scene
            .result(say!(
                "too late, as {steps} is not less than {minutes}",
                "来不及，因为 {steps} 不小于 {minutes}"
            ))
            .answer(-1),
        _ => scene.answer_distance_or(-1),
    };
    let character = |cell: usize| if dungeon[cell] == WALL { '#' } else { dungeon[cell].into() };
    scene
        .on_map(&dungeon, character, |&(cell, _)| [cell])
        .label(|&(_, keys)| letters(keys))
        .counting_from_one()
        .goal(say!(
            "Find the fewest steps from @ to ^. Print -1 unless they are fewer than {minutes}.",
            "求从 @ 到出口 ^ 的最少步数。步数必须小于 {minutes}，否则输出 -1。"
        ))
        .note(either(
            "A step goes up, left, right or down, and never into a wall.",
            "每一步走到上、下、左、右相邻的格子，不能走进墙。",
        ))
        .note(either(
            "The key a opens the door A, and so on. A key that is picked up is kept.",
            "钥匙 a 能开门 A，依此类推。钥匙走到就能拿到，开门后还在。",
        ))
        .note(either(
            "A state is a cell and the keys held, so a cell may be visited again.",
            "状态是格子加上手里的钥匙，所以格子可以重复经过。",
        ))
        .target(either("the exit", "出口"))
        .mark("@", either("the start", "起点"))
        .mark("^", either("the exit", "出口"))
        .mark("abcdefghij", either("a key", "钥匙"))
        .mark("ABCDEFGHIJ", either("a door", "门"))
        .labels_mean(either("the keys held on that visit", "这次到达时手里的钥匙"))
        .print();
}

fn letters(keys: Keys) -> String {
    ('a'..='j').zip(0..).filter(|(_, bit)| keys >> bit & 1 == 1).map(|(key, _)| key).collect()
}
