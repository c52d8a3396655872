//! Squares with exactly one enclosure, as the statement promises: thin, thick and winding.

use itertools::{iproduct, Itertools};
use judge_aids::{generator, staircase, Board, Cell, Draw};
use std::collections::HashSet;

const SIDE: usize = 30;

fn main() {
    generator(
        random,
        &[
            ("largest-enclosure", |_| {
                text(Board::new(SIDE, SIDE, '1').paint(iproduct!(1..SIDE - 1, 1..SIDE - 1), '0'))
            }),
            ("smallest-enclosure", |_| {
                text(Board::new(SIDE, SIDE, '0').paint(neighbours((SIDE - 2, SIDE - 2)), '1'))
            }),
            ("winding-inside", |_| {
                let way = staircase(SIDE - 2, SIDE - 2).into_iter().map(|(r, c)| (r + 1, c + 1));
                text(Board::new(SIDE, SIDE, '1').paint(way, '0'))
            }),
            // The way has one opening, in the last column. The enclosure is a single cell above it.
            ("winding-outside", |_| {
                let way = staircase(SIDE - 4, SIDE - 2).into_iter().map(|(r, c)| (r + 3, c + 1));
                text(
                    Board::new(SIDE, SIDE, '1')
                        .paint(way.chain([(SIDE - 2, SIDE - 1), (1, 1)]), '0'),
                )
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.beyond_statement() {
        let (side, walls) = (draw.scaled(1, 100), draw.one_of(&[0.2, 0.4, 0.6]));
        return text(Board::new(side, side, '0').sprinkle(draw, '1', walls));
    }
    let side = draw.scaled(3, SIDE);
    let is_inner =
        |&(row, col): &Cell| (1..side - 1).contains(&row) && (1..side - 1).contains(&col);
    let is_on_board = |&(row, col): &Cell| row < side && col < side;

    let first = (draw.usize(1..side - 1), draw.usize(1..side - 1));
    let inside = grown(draw, vec![first], side * side, is_inner);
    let walls = inside.iter().flat_map(|&cell| neighbours(cell)).collect();
    let tries = draw.one_of(&[0, side * side / 2, 2 * side * side]);
    let walls = grown(draw, walls, tries, is_on_board);
    let open = Board::new(side, side, '0').paint(walls, '1').paint(inside.clone(), '1');

    // Whatever else the walls have shut in becomes wall, which leaves one enclosure.
    let mut outside = HashSet::new();
    let mut stack = iproduct!(0..side, 0..side).filter(|cell| !is_inner(cell)).collect_vec();
    while let Some(cell) = stack.pop() {
        if is_on_board(&cell) && open[cell] == '0' && outside.insert(cell) {
            stack.extend(neighbours(cell));
        }
    }
    text(Board::new(side, side, '1').paint(outside, '0').paint(inside, '0'))
}

/// The cells, and more that are joined to them. Short random walks give the shape arms and bays.
fn grown(
    draw: &mut Draw,
    mut cells: Vec<Cell>,
    most_steps: usize,
    is_allowed: impl Fn(&Cell) -> bool,
) -> Vec<Cell> {
    for _ in 0..draw.usize(..=most_steps) {
        let from = if draw.chance(0.1) { draw.one_of(&cells) } else { cells[cells.len() - 1] };
        cells.extend(Some(draw.one_of(&neighbours(from))).filter(&is_allowed));
    }
    cells
}

fn neighbours((row, col): Cell) -> [Cell; 4] {
    [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
}

fn text(square: Board) -> String {
    format!("{}\n{}", square.0.len(), square.lines(" "))
}
