//! Long, narrow labyrinths in few colours, so that ties abound; with loops and parallel passages.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const MOST_ROOMS: usize = 100_000;
const MOST_COLOURS: u32 = 1_000_000_000;

fn main() {
    generator(
        |draw| if draw.for_judge(&["poj"]) { small(draw) } else { draw.cases(small).concat() },
        &[
            ("random", |draw| banded(draw, MOST_ROOMS, MOST_ROOMS, MOST_COLOURS)),
            ("chain", |draw| banded(draw, MOST_ROOMS, 1, MOST_COLOURS)),
            ("ties", square_of_ties),
        ],
    );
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

/// A square grid in one colour: a search that keeps a room twice never ends here.
fn square_of_ties(draw: &mut Draw) -> String {
    let side = 316;
    let across = (0..side * side).filter(|room| room % side > 0).map(|room| (room - 1, room, 7));
    let down = (side..side * side).map(|room| (room - side, room, 7));
    case(draw, side * side, across.chain(down).collect())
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
