//! Mazes from those that a walk crosses to those with roads too far apart for a warp.

use itertools::iproduct;
use judge_aids::{generator, rim, Board, Cell, Draw};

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
            ("slanting-stones", |_| slanting_stones()),
            ("round-the-edge", |_| round_the_edge()),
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

/// Lone roads in slanting lanes, which hold 2 cells in 11, where the stepping stones hold 1 in 6.
///
/// A warp changes `3 * row + col` by at most 8, so it cannot cross the 9 from one lane to the next.
/// One more road between the two joins them, near one end and the other by turns.
fn slanting_stones() -> String {
    let line = |sum: usize| {
        let rows = sum.saturating_sub(LAST).div_ceil(3)..=LAST.min(sum / 3);
        rows.map(move |row| (row, sum - 3 * row))
    };
    let mut roads = Vec::new();
    for first in (0..=4 * LAST).step_by(11) {
        roads.extend(line(first).chain(line(first + 2)));
        let mut between: Vec<Cell> = line(first + 7).collect();
        if first % 2 == 0 {
            between.reverse();
        }
        // On the very edge, a road may be out of one lane's reach.
        roads.extend(between.get(1).or(between.first()));
    }
    let goal = roads[roads.len() - 1];
    case(Board::new(SIDE, SIDE, '#').paint(roads, '.'), (0, 0), goal)
}

/// A walk costs nothing, and a warp across any corner would cost 1.
fn round_the_edge() -> String {
    let way = rim(SIDE, SIDE);
    let (start, goal) = (way[0], way[way.len() - 1]);
    case(Board::new(SIDE, SIDE, '#').paint(way, '.'), start, goal)
}

fn case(maze: Board, start: Cell, goal: Cell) -> String {
    let ends = [start, goal].map(|(row, col)| format!("{} {}\n", row + 1, col + 1)).concat();
    let maze = maze.paint([start, goal], '.');
    format!("{} {}\n{ends}{}", maze.0.len(), maze.0[0].len(), maze.lines(""))
}
