//! Mazes with just enough reset cells, often with the exit too far for one timer.

use judge_aids::{corridor, counted, generator, Board, Draw};

fn main() {
    generator(
        random,
        &[
            ("open", |draw| many(draw, |draw| across(maze(draw, 8, 8, 0.0, 0.2)))),
            ("random", |draw| many(draw, |draw| across(maze(draw, 8, 8, 0.2, 0.2)))),
            ("corridor", |draw| many(draw, long_corridor)),
            ("walled-in", |draw| many(draw, walled_in)),
        ],
    );
}

fn many(draw: &mut Draw, case: fn(&mut Draw) -> String) -> String {
    let count = if draw.is_for_attempt() { 10 } else { 100_000 };
    counted(draw.repeat(count, case))
}

fn random(draw: &mut Draw) -> String {
    counted(draw.cases(|draw| {
        let limit = if draw.beyond_statement() { 25 } else { 8 };
        let (rows, cols) = (draw.scaled(1, limit), draw.scaled(2, limit));
        let (walls, resets) = (draw.one_of(&[0.0, 0.15, 0.3]), draw.one_of(&[0.05, 0.1, 0.2]));
        let maze = maze(draw, rows, cols, walls, resets);
        if draw.bool() {
            across(maze)
        } else {
            maze.scatter(draw, "23").with_header(" ")
        }
    }))
}

fn maze(draw: &mut Draw, rows: usize, cols: usize, walls: f64, resets: f64) -> Board {
    Board::new(rows, cols, '1').sprinkle(draw, '0', walls).sprinkle(draw, '4', resets)
}

/// From one corner to the opposite one.
fn across(maze: Board) -> String {
    let corner = (maze.0.len() - 1, maze.0[0].len() - 1);
    maze.paint([(0, 0)], '2').paint([corner], '3').with_header(" ")
}

fn walled_in(draw: &mut Draw) -> String {
    across(maze(draw, 8, 8, 0.0, 0.2).paint([(6, 7), (7, 6)], '0'))
}

/// Along the rows or the columns, with a reset cell at least every five steps.
fn long_corridor(draw: &mut Draw) -> String {
    let mut way = corridor(7, 8);
    if draw.bool() {
        way.iter_mut().for_each(|cell| *cell = (cell.1, cell.0));
    }
    if draw.bool() {
        way.reverse();
    }
    let resets = (0..way.len()).filter(|step| step % 5 == 0 || draw.chance(0.15));
    let maze =
        Board::new(8, 8, '0').paint(way.clone(), '1').paint(resets.map(|step| way[step]), '4');
    maze.paint([way[0]], '2').paint([way[way.len() - 1]], '3').with_header(" ")
}
