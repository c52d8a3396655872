//! Maps with and without a goal and blanks, with pockets that cannot be reached.

use judge_aids::{corridor, generator, rim, staircase, Board, Cell, Draw};

const SIDE: usize = 100;

fn main() {
    generator(
        random,
        &[
            ("open", |_| with_ends(Board::new(SIDE, SIDE, '$')).lines("  ")),
            ("corridor", |_| {
                with_ends(Board::new(SIDE, SIDE, '*').paint(corridor(SIDE, SIDE), '$')).lines(" ")
            }),
            ("staircase", |_| only_way(staircase(SIDE, SIDE))),
            ("round-the-edge", |_| only_way(rim(SIDE, SIDE))),
        ],
    );
}

fn with_ends(map: Board) -> Board {
    map.paint([(0, 0)], '%').paint([(SIDE - 1, 0)], '@')
}

fn random(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(1, 60), draw.scaled(1, 60));
    let marks = if rows * cols > 1 { draw.one_of(&["%", "%@"]) } else { "%" };
    let walls = draw.one_of(&[0.0, 0.2, 0.35]);
    let map = Board::new(rows, cols, '$').sprinkle(draw, '*', walls).scatter(draw, marks);
    map.lines(draw.one_of(&["", " ", "  "]))
}

/// The start and the goal are the two ends of the way, and all else is wall.
fn only_way(way: Vec<Cell>) -> String {
    let (start, goal) = (way[0], way[way.len() - 1]);
    Board::new(SIDE, SIDE, '*').paint(way, '$').paint([start], '%').paint([goal], '@').lines(" ")
}
