//! Lairs so tight that the snake is in its own way.

use itertools::{iproduct, Itertools};
use judge_aids::{generator, rim, staircase, Cell, Draw};

fn main() {
    generator(
        |draw| ended(draw.cases(small)),
        &[
            ("open", |draw| many(draw, [2, 20, 20_000], |draw| full_size(draw, 0.0))),
            ("random", |draw| many(draw, [6, 30, 10_000], |draw| full_size(draw, 0.2))),
            ("walled-in", |draw| many(draw, [1, 5, 60_000], walled_in)),
            ("dead-ends", |draw| many(draw, [6, 100, 1500], small_rooms)),
            ("facing-away", |draw| many(draw, [1, 20, 5000], |_| facing_away())),
            ("staircase", |draw| many(draw, [1, 20, 5000], |_| there_and_back())),
            ("round-the-edge", |draw| many(draw, [1, 20, 20_000], |_| only_way(rim(20, 20)))),
        ],
    );
}

/// The counts of lairs are for a verdict, for timing the reference, and for timing the rival.
fn many(draw: &mut Draw, counts: [usize; 3], case: fn(&mut Draw) -> String) -> String {
    let [verdict, reference, rival] = counts;
    let to_time = if draw.for_judge(&["rival"]) { rival } else { reference };
    let count = if draw.is_for_attempt() { verdict } else { to_time };
    ended(draw.repeat(count, case))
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
    let head = far_head(draw);
    lair(draw, (20, 20), head, 8, stones)
}

/// Hard for a search that does not first look at the stones: it must try every state.
fn walled_in(draw: &mut Draw) -> String {
    let head = far_head(draw);
    case((20, 20), &snake(draw, (20, 20), head, 8), &[(1, 2), (2, 1)])
}

fn far_head(draw: &mut Draw) -> Cell {
    (draw.usize(12..=20), draw.usize(12..=20))
}

fn lair(draw: &mut Draw, (rows, cols): Cell, head: Cell, length: usize, stones: f64) -> String {
    let body = snake(draw, (rows, cols), head, length);
    let cells = iproduct!(1..=rows, 1..=cols).skip(1);
    let stones = cells.filter(|cell| draw.chance(stones) && !body.contains(cell));
    case((rows, cols), &body, &stones.collect_vec())
}

/// A random walk from the head, shorter than `length` if it gets stuck.
fn snake(draw: &mut Draw, size: Cell, head: Cell, length: usize) -> Vec<Cell> {
    let mut body = vec![head];
    while body.len() < length {
        let Some(segment) = step(draw, size, body[body.len() - 1], &body) else { break };
        body.push(segment);
    }
    body
}

/// A neighbour that is on the board, where rows and columns count from 1, and is not `taken`.
fn step(draw: &mut Draw, (rows, cols): Cell, (row, col): Cell, taken: &[Cell]) -> Option<Cell> {
    let mut beside = vec![(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)];
    beside.retain(|cell| (1..=rows).contains(&cell.0) && (1..=cols).contains(&cell.1));
    beside.retain(|cell| !taken.contains(cell));
    draw.choice(beside)
}

/// A tree of rooms of 3 by 3, too small to turn in, which the snake enters facing away from the exit.
/// In half of the lairs the deepest door is as wide as its wall, which allows a turn there.
fn small_rooms(draw: &mut Draw) -> String {
    let (mut trail, mut rooms) = (vec![(1, 2)], vec![(1, 1), (1, 2)]);
    let (mut doors, mut deepest) = (vec![(2, 4)], (0, Vec::new()));
    while let Some(&room) = trail.last() {
        let Some(next) = step(draw, (5, 5), room, &rooms) else {
            trail.pop();
            continue;
        };
        let (row, col) = (2 * (room.0 + next.0 - 1), 2 * (room.1 + next.1 - 1));
        let along = |by| if room.0 == next.0 { (row + by - 1, col) } else { (row, col + by - 1) };
        let wall = (0..3).map(along).collect_vec();
        doors.push(draw.one_of(&wall));
        rooms.push(next);
        trail.push(next);
        deepest = deepest.max((trail.len(), wall));
    }
    if draw.bool() {
        doors.extend(deepest.1);
    }
    let is_stone = |cell: &Cell| [cell.0 % 4, cell.1 % 4].contains(&0) && !doors.contains(cell);
    let body = [(2, 5), (2, 4), (2, 3), (3, 3), (3, 2), (3, 1), (2, 1), (2, 2)];
    case((20, 20), &body, &iproduct!(1..=20, 1..=20).filter(is_stone).collect_vec())
}

/// Hard for A*, which expects a short way: the snake lies in the passage from the exit, head
/// outwards, and cannot turn before the hall at the other end of the lair.
fn facing_away() -> String {
    let body = (2..=9).rev().map(|col| (1, col)).collect_vec();
    let stones = (1..20).map(|col| (2, col)).chain((3..=10).map(|row| (row, 19)));
    case((20, 20), &body, &stones.collect_vec())
}

/// The snake faces away from the exit, and can turn only in a room at the far end of the stairs.
fn there_and_back() -> String {
    let mut open = staircase(20, 20).split_off(1);
    open.extend(iproduct!(17..20, 16..20));
    only_way(open)
}

/// The snake lies on the first eight cells, tail first. These cells count from 0, and all others
/// but the exit are stones.
fn only_way(open: Vec<Cell>) -> String {
    let open = open.iter().map(|(row, col)| (row + 1, col + 1)).collect_vec();
    let body = open[..8].iter().rev().copied().collect_vec();
    let stones = iproduct!(1..=20, 1..=20).skip(1).filter(|cell| !open.contains(cell));
    case((20, 20), &body, &stones.collect_vec())
}

fn case((rows, cols): Cell, body: &[Cell], stones: &[Cell]) -> String {
    let lines = |cells: &[Cell]| cells.iter().map(|(row, col)| format!("{row} {col}\n")).join("");
    format!("{rows} {cols} {}\n{}{}\n{}\n", body.len(), lines(body), stones.len(), lines(stones))
}

fn ended(cases: Vec<String>) -> String {
    cases.concat() + "0 0 0\n"
}
