//! Long, narrow labyrinths in few colours, so that ties abound; with loops and parallel passages.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const MOST_ROOMS: usize = 100_000;
const MOST_COLOURS: u32 = 1_000_000_000;

fn main() {
    generator(
        |draw| if draw.for_judge(&["poj"]) { small(draw) } else { draw.cases(small).concat() },
        &[
            ("random", |draw| many(draw, tangle)),
            ("chain", |draw| many(draw, |draw| banded(draw, MOST_ROOMS, 1, MOST_COLOURS))),
            ("ties", |draw| many(draw, square_of_ties)),
        ],
    );
}

fn many(draw: &mut Draw, case: fn(&mut Draw) -> String) -> String {
    if draw.for_judge(&["poj"]) {
        case(draw)
    } else {
        draw.large_then_small(4, case, small).concat()
    }
}

fn small(draw: &mut Draw) -> String {
    let rooms = draw.scaled(2, 1000);
    let (reach, colours) = (draw.one_of(&[2, 3, 5, rooms]), draw.one_of(&[2, 2, 3, MOST_COLOURS]));
    banded(draw, rooms, reach, colours)
}

/// Each room has two passages to rooms at most `reach` before it, and one may be a loop.
fn banded(draw: &mut Draw, rooms: usize, reach: usize, colours: u32) -> String {
    let mut passages = Vec::new();
    for room in 1..rooms {
        let first = room.saturating_sub(reach);
        passages.push((room, draw.usize(first..room), draw.u32(1..=colours)));
        passages.push((draw.usize(first..=room), room, draw.u32(1..=colours)));
    }
    case(draw, rooms, passages)
}

/// A random tree, so that there is a path, and as many passages again between any two rooms.
fn tangle(draw: &mut Draw) -> String {
    let mut ends = (1..MOST_ROOMS).map(|room| (room, draw.usize(..room))).collect_vec();
    ends.extend(
        draw.repeat(MOST_ROOMS + 1, |draw| (draw.usize(..MOST_ROOMS), draw.usize(..MOST_ROOMS))),
    );
    // The tree's root has the most passages, so it is moved away from both ends of the path.
    let moved = |room| (room + MOST_ROOMS / 2) % MOST_ROOMS;
    let passages =
        ends.iter().map(|&(a, b)| (moved(a), moved(b), draw.u32(1..=MOST_COLOURS))).collect();
    case(draw, MOST_ROOMS, passages)
}

/// A square grid nearly all in one colour: a search that keeps a room twice never ends here.
fn square_of_ties(draw: &mut Draw) -> String {
    let side = 316;
    let across = (0..side * side).filter(|room| room % side > 0).map(|room| (room - 1, room));
    let down = (side..side * side).map(|room| (room - side, room));
    let mut colour = || MOST_COLOURS - u32::from(draw.chance(0.99));
    let passages = across.chain(down).map(|(a, b)| (a, b, colour())).collect();
    case(draw, side * side, passages)
}

/// Shuffles the passages, and the numbers of all rooms but the first and the last.
fn case(draw: &mut Draw, rooms: usize, mut passages: Vec<(usize, usize, u32)>) -> String {
    let mut number = (1..=rooms).collect_vec();
    draw.shuffle(&mut number[1..rooms - 1]);
    draw.shuffle(&mut passages);
    let lines =
        passages.iter().map(|&(a, b, colour)| format!("{} {} {colour}\n", number[a], number[b]));
    chain!([format!("{rooms} {}\n", passages.len())], lines).collect()
}
