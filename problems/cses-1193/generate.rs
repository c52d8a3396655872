//! Mazes with no wall around them, from open ones with many shortest routes to ones with none.

use judge_aids::{corridor, generator, rim, staircase, Board, Cell, Draw};

const SIDE: usize = 1000;
const FAR_CORNER: Cell = (SIDE - 1, SIDE - 1);

fn main() {
    generator(
        random,
        &[
            ("open", |_| with_ends(Board::new(SIDE, SIDE, '.'), (0, 0), FAR_CORNER)),
            ("goal-walled-in", |_| {
                let walls = [(SIDE - 2, SIDE - 1), (SIDE - 1, SIDE - 2)];
                with_ends(Board::new(SIDE, SIDE, '.').paint(walls, '#'), (0, 0), FAR_CORNER)
            }),
            ("corridor", |_| only_way(corridor(SIDE, SIDE))),
            ("staircase", |_| only_way(staircase(SIDE, SIDE))),
            ("round-the-edge", |_| only_way(rim(SIDE, SIDE))),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // Larger mazes catch nothing that the worst cases do not.
    let rows = draw.scaled(1, 150);
    let cols = draw.scaled(if rows == 1 { 2 } else { 1 }, 150);
    let walls = draw.one_of(&[0.0, 0.2, 0.3, 0.4]);
    Board::new(rows, cols, '.').sprinkle(draw, '#', walls).scatter(draw, "AB").with_header("")
}

fn with_ends(maze: Board, start: Cell, goal: Cell) -> String {
    maze.paint([start], 'A').paint([goal], 'B').with_header("")
}

/// The start and the goal are the two ends of the way, and all else is wall.
fn only_way(way: Vec<Cell>) -> String {
    let (start, goal) = (way[0], way[way.len() - 1]);
    with_ends(Board::new(SIDE, SIDE, '#').paint(way, '.'), start, goal)
}
