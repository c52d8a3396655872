//! Mazes with no fire, one or many. Most have few gaps in the outer wall, so that there is a race.

use itertools::iproduct;
use judge_aids::{corridor, counted, generator, rim, staircase, Board, Draw};

const SIDE: usize = 1000;
/// The judges that give a single case, with no count.
const ONE_CASE: &[&str] = &["kattis", "baekjoon"];

fn main() {
    generator(
        random,
        &[
            ("open", |draw| many(draw, |draw| large(draw, 0.0, 0.0))),
            ("random", |draw| many(draw, |draw| large(draw, 0.3, 0.0))),
            ("walled-in", |draw| many(draw, |draw| large(draw, 0.1, 1.0))),
            ("corridor", |draw| many(draw, |draw| long_corridor(draw, 'F'))),
            ("corridor-without-fire", |draw| many(draw, |draw| long_corridor(draw, '.'))),
            ("thousands-of-fires", |draw| many(draw, thousands_of_fires)),
            ("staircase-without-fire", |draw| many(draw, |_| long_staircase())),
            ("fire-round-the-edge", |draw| many(draw, |_| fire_round_the_edge())),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(ONE_CASE) {
        small(draw)
    } else {
        counted(draw.cases(small))
    }
}

fn many(draw: &mut Draw, case: fn(&mut Draw) -> String) -> String {
    if draw.for_judge(ONE_CASE) {
        case(draw)
    } else {
        counted(draw.large_then_small(16, case, room))
    }
}

/// A small room without fire, which is easy unless an earlier maze has left something behind.
fn room(draw: &mut Draw) -> String {
    maze(draw, 20, 20, 0.0, 0.7).paint([(10, 10)], 'J').with_header("")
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

/// The fires are in the top rows, and the only exit is beside the bottom right corner.
fn thousands_of_fires(draw: &mut Draw) -> String {
    let fires = draw.repeat(5000, |draw| (draw.usize(1..100), draw.usize(1..SIDE - 1)));
    let maze = maze(draw, SIDE, SIDE, 0.0, 1.0).paint([(SIDE - 1, SIDE - 2)], '.');
    maze.paint(fires, 'F').paint([(600, 600)], 'J').with_header("")
}

/// Along the rows or, which is harder on the cache, along the columns.
fn long_corridor(draw: &mut Draw, behind_joe: char) -> String {
    let by_rows = draw.bool();
    let place = |(row, col)| if by_rows { (row + 1, col + 1) } else { (col + 1, row + 1) };
    let maze =
        Board::new(SIDE, SIDE, '#').paint(corridor(SIDE - 1, SIDE - 2).into_iter().map(place), '.');
    maze.paint([place((0, 0))], behind_joe).paint([place((0, 2))], 'J').with_header("")
}

/// It lies inside the outer wall, and its exit is in the last column.
fn long_staircase() -> String {
    let way = staircase(SIDE - 2, SIDE - 2).into_iter().map(|(row, col)| (row + 1, col + 1));
    let maze = Board::new(SIDE, SIDE, '#').paint(way, '.').paint([(SIDE - 2, SIDE - 1)], '.');
    maze.paint([(1, 1)], 'J').with_header("")
}

/// The fire goes all round the edge, and still reaches the exit of Joe's long corridor before him.
fn fire_round_the_edge() -> String {
    let inside: Vec<_> =
        corridor(11, SIDE - 4).iter().map(|(row, col)| (row + 2, col + 2)).collect();
    // The first cell is left out, so that a wall parts the fire from the exit at (0, 2).
    let edge = rim(SIDE, SIDE).split_off(1);
    let (joe, fire) = (inside[inside.len() - 1], edge[0]);
    let open = inside.into_iter().chain([(1, 2), (0, 2)]).chain(edge);
    let maze = Board::new(SIDE, SIDE, '#').paint(open, '.');
    maze.paint([joe], 'J').paint([fire], 'F').with_header("")
}
