//! Stores with few blocked squares, as each closes four crossings.
//!
//! What a start without room gives is not known, so only an input beyond the statement has one.

use itertools::iproduct;
use judge_aids::{generator, Board, Cell, Draw};

const SIDE: usize = 50;
const FIRST: Cell = (1, 1);
const LAST: Cell = (SIDE - 1, SIDE - 1);
const FREE: char = '0';
const BLOCKED: char = '1';

fn main() {
    generator(
        |draw| file(draw, any_store, |draw, case| draw.cases(case)),
        &[
            ("open", |draw| many(draw, |draw| case(draw, empty(), LAST, FIRST))),
            ("scattered", |draw| many(draw, scattered)),
            ("goal-walled-in", |draw| many(draw, goal_walled_in)),
            ("staircase", |draw| many(draw, staircase)),
            ("round-the-edge", |draw| many(draw, round_the_edge)),
        ],
    );
}

type Case = fn(&mut Draw) -> String;

fn many(draw: &mut Draw, case: Case) -> String {
    file(draw, case, |draw, case| draw.large_then_small(20, case, any_store))
}

/// Luogu has one case, with the heading as a capital. The others have `several`, and then `0 0`.
fn file(draw: &mut Draw, case: Case, several: fn(&mut Draw, Case) -> Vec<String>) -> String {
    if !draw.for_judge(&["luogu"]) {
        return several(draw, case).concat() + "0 0\n";
    }
    let text = case(draw);
    let (numbers, heading) = text.rsplit_once(' ').expect("a case ends with its heading");
    format!("{numbers} {}\n", heading[..1].to_uppercase())
}

fn any_store(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(2, SIDE), draw.scaled(2, SIDE));
    let share = draw.one_of(&[0.0, 0.03, 0.06, 0.1, 0.15]);
    let mut store = Board::new(rows, cols, FREE).sprinkle(draw, BLOCKED, share);
    let [start, goal] = [draw.beyond_statement(), draw.chance(0.1)].map(|may_be_anywhere| {
        if may_be_anywhere {
            return store.any_cell(draw);
        }
        let (row, col) = (draw.usize(1..rows), draw.usize(1..cols));
        iproduct!(row - 1..=row, col - 1..=col).for_each(|square| store[square] = FREE);
        (row, col)
    });
    case(draw, store, start, goal)
}

fn scattered(draw: &mut Draw) -> String {
    let store = empty().sprinkle(draw, BLOCKED, 0.06);
    let corners = iproduct!(0..4, 0..4).flat_map(|(r, c)| [(r, c), (SIDE - 1 - r, SIDE - 1 - c)]);
    case(draw, store.paint(corners, FREE), FIRST, LAST)
}

/// The robot would fit on the goal, but two squares close both ways to it.
fn goal_walled_in(draw: &mut Draw) -> String {
    let store = empty().paint([(SIDE - 3, SIDE - 2), (SIDE - 2, SIDE - 3)], BLOCKED);
    case(draw, store, FIRST, LAST)
}

/// Every fifth diagonal is a wall, with a gap at either end by turns. Nearly every step needs a turn.
fn staircase(draw: &mut Draw) -> String {
    let is_gap = |row: usize, col: usize| match (row + col) / 5 % 2 {
        0 => col < 2 || row >= SIDE - 2,
        _ => row < 2 || col >= SIDE - 2,
    };
    let walls = iproduct!(0..SIDE, 0..SIDE).filter(|&(r, c)| (r + c) % 5 == 4 && !is_gap(r, c));
    case(draw, empty().paint(walls, BLOCKED), FIRST, LAST)
}

/// The only way runs beside the outer wall, through all four corners.
fn round_the_edge(draw: &mut Draw) -> String {
    let store = empty().paint(iproduct!(2..SIDE - 2, 2..SIDE - 2).chain([(1, 4)]), BLOCKED);
    case(draw, store, (1, 6), (1, 3))
}

fn empty() -> Board {
    Board::new(SIDE, SIDE, FREE)
}

fn case(draw: &mut Draw, store: Board, start: Cell, goal: Cell) -> String {
    let heading = draw.one_of(&["north", "east", "south", "west"]);
    format!("{}{} {} {} {} {heading}\n", store.with_header(" "), start.0, start.1, goal.0, goal.1)
}
