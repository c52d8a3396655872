//! Mazes from empty to crowded. The start and the goal fall anywhere: together, or on walls.

use judge_aids::{corridor, generator, Board, Draw};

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
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let walls = draw.one_of(&[0.0, 0.15, 0.3, 0.4]);
    let maze = Board::new(draw.scaled(1, 50), draw.scaled(1, 50), '0').sprinkle(draw, '1', walls);
    let (start, goal) = (maze.any_cell(draw), maze.any_cell(draw));
    format!(
        "{}{} {} {} {}\n",
        maze.with_header(" "),
        start.0 + 1,
        start.1 + 1,
        goal.0 + 1,
        goal.1 + 1
    )
}
