//! Square mazes from empty to crowded, with the start and the goal on any cells.

use itertools::Itertools;
use judge_aids::{corridor, generator, rim, staircase, Board, Cell, Draw};

fn main() {
    generator(
        random,
        &[
            ("open", |_| case(&Board::new(100, 100, '0'), &[1, 1, 100, 100])),
            ("goal-walled-in", |_| {
                case(&Board::new(100, 100, '0').paint([(0, 1), (1, 0)], '1'), &[100, 100, 1, 1])
            }),
            ("corridor", |_| {
                case(&Board::new(100, 100, '1').paint(corridor(100, 100), '0'), &[1, 1, 100, 1])
            }),
            ("staircase", |_| only_way(staircase(100, 100))),
            ("round-the-edge", |_| only_way(rim(100, 100))),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let (side, walls) = (draw.scaled(1, 100), draw.f64() * 0.45);
    let maze = Board::new(side, side, '0').sprinkle(draw, '1', walls);
    case(&maze, &draw.repeat(4, |draw| draw.usize(1..=side)))
}

fn case(maze: &Board, ends: &[usize]) -> String {
    format!("{}\n{}{}\n", maze.0.len(), maze.lines(" "), ends.iter().join(" "))
}

/// The start and the goal are the two ends of the way, and all else is wall.
fn only_way(way: Vec<Cell>) -> String {
    let (start, goal) = (way[0], way[way.len() - 1]);
    let ends = [start.0 + 1, start.1 + 1, goal.0 + 1, goal.1 + 1];
    case(&Board::new(100, 100, '1').paint(way, '0'), &ends)
}
