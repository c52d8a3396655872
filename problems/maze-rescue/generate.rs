//! Mazes from empty to crowded. The start and the goal fall anywhere: together, or on walls.

use judge_aids::{corridor, generator, rim, staircase, Board, Cell, Draw};

fn main() {
    generator(
        random,
        &[
            ("open", |_| Board::new(50, 50, '0').with_header(" ") + "1 1 50 50\n"),
            ("goal-walled-in", |_| {
                Board::new(50, 50, '0').paint([(0, 1), (1, 0)], '1').with_header(" ")
                    + "50 50 1 1\n"
            }),
            ("corridor", |_| {
                Board::new(50, 50, '1').paint(corridor(50, 50), '0').with_header(" ")
                    + "1 1 50 50\n"
            }),
            ("staircase", |_| only_way(staircase(50, 50))),
            ("round-the-edge", |_| only_way(rim(50, 50))),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let walls = draw.one_of(&[0.0, 0.15, 0.3, 0.4]);
    let maze = Board::new(draw.scaled(1, 50), draw.scaled(1, 50), '0').sprinkle(draw, '1', walls);
    let (start, goal) = (maze.any_cell(draw), maze.any_cell(draw));
    case(&maze, start, goal)
}

/// The start and the goal are the two ends of the way, and all else is wall.
fn only_way(way: Vec<Cell>) -> String {
    let (start, goal) = (way[0], way[way.len() - 1]);
    case(&Board::new(50, 50, '1').paint(way, '0'), start, goal)
}

fn case(maze: &Board, start: Cell, goal: Cell) -> String {
    format!(
        "{}{} {} {} {}\n",
        maze.with_header(" "),
        start.0 + 1,
        start.1 + 1,
        goal.0 + 1,
        goal.1 + 1
    )
}
