//! Lairs so tight that the snake is in its own way.

use itertools::{iproduct, Itertools};
use judge_aids::{generator, Cell, Draw};

fn main() {
    generator(
        |draw| ended(draw.cases(small)),
        &[
            ("open", |draw| ended(draw.many(20, |draw| full_size(draw, 0.0)))),
            ("random", |draw| ended(draw.many(100, |draw| full_size(draw, 0.2)))),
            ("facing-away", |draw| ended(draw.many(20, |_| facing_away()))),
        ],
    );
}

fn small(draw: &mut Draw) -> String {
    // The reference takes long on a lair that is large both ways.
    let long_limit = if draw.beyond_statement() { 60 } else { 20 };
    let mut sides = [draw.scaled(2, long_limit), draw.scaled(1, 7)];
    draw.shuffle(&mut sides);
    let (length, stones) = (draw.usize(2..=8), draw.one_of(&[0.0, 0.1, 0.25]));
    let head = (draw.usize(1..=sides[0]), draw.usize(1..=sides[1]));
    lair(draw, (sides[0], sides[1]), head, length, stones)
}

fn full_size(draw: &mut Draw, stones: f64) -> String {
    lair(draw, (20, 20), (16, 16), 8, stones)
}

/// The body is a random walk from the head, shorter than `length` if it gets stuck.
fn lair(draw: &mut Draw, (rows, cols): Cell, head: Cell, length: usize, stones: f64) -> String {
    let cells = iproduct!(1..=rows, 1..=cols);
    let mut body = vec![head];
    while body.len() < length {
        let tail = body[body.len() - 1];
        let beside =
            cells.clone().filter(|cell| tail.0.abs_diff(cell.0) + tail.1.abs_diff(cell.1) == 1);
        let free = beside.filter(|cell| !body.contains(cell)).collect_vec();
        let Some(segment) = draw.choice(free) else { break };
        body.push(segment);
    }
    let stones = cells.skip(1).filter(|cell| !body.contains(cell) && draw.chance(stones));
    case((rows, cols), &body, &stones.collect_vec())
}

/// Hard for A*, which expects a short way: the snake lies in the passage from the exit, head
/// outwards, and cannot turn before the hall at the other end of the lair.
fn facing_away() -> String {
    let body = (2..=9).rev().map(|col| (1, col)).collect_vec();
    let stones = (1..20).map(|col| (2, col)).chain((3..=10).map(|row| (row, 19)));
    case((20, 20), &body, &stones.collect_vec())
}

fn case((rows, cols): Cell, body: &[Cell], stones: &[Cell]) -> String {
    let lines = |cells: &[Cell]| cells.iter().map(|(row, col)| format!("{row} {col}\n")).join("");
    format!("{rows} {cols} {}\n{}{}\n{}\n", body.len(), lines(body), stones.len(), lines(stones))
}

fn ended(cases: Vec<String>) -> String {
    cases.concat() + "0 0 0\n"
}
