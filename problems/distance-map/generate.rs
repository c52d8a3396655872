//! Maps with and without a goal and blanks, with pockets that cannot be reached.

use judge_aids::{corridor, generator, Board, Draw};

const SIDE: usize = 100;

fn main() {
    generator(
        random,
        &[
            ("open", |_| with_ends(Board::new(SIDE, SIDE, '$')).lines("  ")),
            ("corridor", |_| {
                with_ends(Board::new(SIDE, SIDE, '*').paint(corridor(SIDE, SIDE), '$')).lines(" ")
            }),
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
