//! Maps with and without a goal and blanks, with pockets that cannot be reached.

use judge_aids::{corridor, generator, Board, Draw};

fn main() {
    generator(
        random,
        &[
            ("open", |_| Board::new(200, 200, '$').paint([(0, 0)], '%').lines(" ")),
            ("corridor", |_| {
                Board::new(100, 100, '*')
                    .paint(corridor(100, 100), '$')
                    .paint([(0, 0)], '%')
                    .lines(" ")
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(1, 60), draw.scaled(1, 60));
    let marks = if rows * cols > 1 { draw.one_of(&["%", "%@"]) } else { "%" };
    let walls = draw.one_of(&[0.0, 0.2, 0.35]);
    let map = Board::new(rows, cols, '$').sprinkle(draw, '*', walls).scatter(draw, marks);
    map.lines(draw.one_of(&["", " ", "  "]))
}
