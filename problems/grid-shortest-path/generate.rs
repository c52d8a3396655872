//! Square mazes from empty to crowded, with the start and the goal on any cells.

use itertools::Itertools;
use judge_aids::{corridor, generator, Board, Draw};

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
