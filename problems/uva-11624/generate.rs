//! Mazes with no fire, one or many. Most have few gaps in the outer wall, so that there is a race.

use itertools::iproduct;
use judge_aids::{corridor, counted, generator, Board, Draw};

const SIDE: usize = 1000;

fn main() {
    generator(
        random,
        &[
            ("open", |draw| counted(draw.repeat(10, |draw| large(draw, 0.0, 0.0)))),
            ("random", |draw| counted(draw.repeat(10, |draw| large(draw, 0.3, 0.0)))),
            ("walled-in", |draw| counted(draw.repeat(10, |draw| large(draw, 0.1, 1.0)))),
            ("corridor", |_| counted(vec![long_corridor(); 10])),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(&["kattis", "baekjoon"]) {
        small(draw)
    } else {
        counted(draw.cases(small))
    }
}

fn small(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(1, 100), draw.scaled(1, 100));
    let (walls, outer_wall) = (draw.one_of(&[0.0, 0.1, 0.3]), draw.one_of(&[0.0, 0.7, 0.9]));
    let fires = draw.one_of(&[0, 1, 2, 3, 6]).min(rows * cols - 1);
    let marks = "J".to_string() + &"F".repeat(fires);
    maze(draw, rows, cols, walls, outer_wall).scatter(draw, &marks).with_header("")
}

fn maze(draw: &mut Draw, rows: usize, cols: usize, walls: f64, outer_wall: f64) -> Board {
    let maze = Board::new(rows, cols, '.').sprinkle(draw, '#', walls);
    let edge = iproduct!(0..rows, 0..cols)
        .filter(|&(r, c)| r == 0 || c == 0 || r == rows - 1 || c == cols - 1);
    maze.paint(edge.filter(|_| draw.chance(outer_wall)), '#')
}

/// Joe stands in a clearing in the middle, far from two fires.
fn large(draw: &mut Draw, walls: f64, outer_wall: f64) -> String {
    let maze = maze(draw, SIDE, SIDE, walls, outer_wall).paint(iproduct!(495..505, 495..505), '.');
    maze.paint([(500, 500)], 'J').paint([(100, 100), (200, 900)], 'F').with_header("")
}

fn long_corridor() -> String {
    let way = corridor(SIDE - 1, SIDE - 2).into_iter().map(|(row, col)| (row + 1, col + 1));
    let maze = Board::new(SIDE, SIDE, '#').paint(way, '.');
    maze.paint([(1, 1)], 'F').paint([(1, 3)], 'J').with_header("")
}
