//! Mazes from those that a walk crosses to those with roads too far apart for a warp.

use itertools::iproduct;
use judge_aids::{generator, Board, Cell, Draw};

const SIDE: usize = 1000;
const LAST: usize = SIDE - 1;

fn main() {
    generator(
        random,
        &[
            ("open", |_| case(Board::new(SIDE, SIDE, '.'), (0, 0), (LAST, LAST))),
            ("goal-out-of-reach", |draw| {
                let maze = Board::new(SIDE, SIDE, '.').sprinkle(draw, '#', 0.45);
                let corner = iproduct!(LAST - 2..SIDE, LAST - 2..SIDE);
                case(maze.paint(corner, '#'), (0, 0), (LAST, LAST))
            }),
            ("chessboard", |_| {
                let roads = iproduct!(0..SIDE, 0..SIDE).filter(|(row, col)| (row + col) & 1 == 0);
                case(Board::new(SIDE, SIDE, '#').paint(roads, '.'), (0, 0), (LAST, LAST))
            }),
            ("stepping-stones", |_| stepping_stones()),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // Larger mazes catch nothing that the worst cases do not.
    let rows = draw.scaled(1, 100);
    let cols = draw.scaled(if rows == 1 { 2 } else { 1 }, 100);
    let walls = draw.one_of(&[0.2, 0.4, 0.5, 0.65, 0.8]);
    let maze = Board::new(rows, cols, '.').sprinkle(draw, '#', walls);
    let (start, mut goal) = (maze.any_cell(draw), maze.any_cell(draw));
    while goal == start {
        goal = maze.any_cell(draw);
    }
    case(maze, start, goal)
}

/// Lone roads along every third row, joined at alternate ends: over 160,000 warps.
fn stepping_stones() -> String {
    let along = iproduct!((0..SIDE).step_by(3), (0..SIDE).step_by(2));
    let turns = (1..SIDE).step_by(3).map(|row| (row, if row % 6 == 1 { LAST } else { 0 }));
    case(Board::new(SIDE, SIDE, '#').paint(along.chain(turns), '.'), (0, 0), (LAST, 0))
}

fn case(maze: Board, start: Cell, goal: Cell) -> String {
    let ends = [start, goal].map(|(row, col)| format!("{} {}\n", row + 1, col + 1)).concat();
    let maze = maze.paint([start, goal], '.');
    format!("{} {}\n{ends}{}", maze.0.len(), maze.0[0].len(), maze.lines(""))
}
