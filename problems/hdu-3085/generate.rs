//! Mazes in which the ghosts mostly start far from M and G, since otherwise nearly every answer is -1.
//!
//! Published solutions give up when one queue is empty, or only when both are. That decides no
//! input: once a person's queue is empty, every safe neighbour of that person's safe cells is marked
//! too. So the other could enter them only from a cell on which the two had met already.

use itertools::{chain, iproduct, Itertools};
use judge_aids::{corridor, counted, generator, Board, Cell, Draw};

const SIDE: usize = 799;
const LAST: usize = SIDE - 1;
const WALL: char = 'X';

fn main() {
    generator(
        |draw| counted(draw.cases(any_maze)),
        &[
            ("open", |draw| many(draw, |_| far_apart(Board::new(SIDE, SIDE, '.')))),
            ("random", |draw| many(draw, scattered_walls)),
            ("walled-apart", |draw| many(draw, walled_apart)),
            ("longest-wait", |draw| many(draw, longest_wait)),
        ],
    );
}

fn many(draw: &mut Draw, maze: fn(&mut Draw) -> Board) -> String {
    counted(draw.large_then_small(3, |draw| maze(draw).with_header(""), any_maze))
}

fn any_maze(draw: &mut Draw) -> String {
    // Larger mazes catch nothing that the worst cases do not.
    let (rows, cols) = (draw.scaled(2, 80), draw.scaled(2, 80));
    let walls = draw.one_of(&[0.0, 0.1, 0.2, 0.3]);
    let maze = Board::new(rows, cols, '.').sprinkle(draw, WALL, walls);
    if draw.chance(0.2) {
        return maze.scatter(draw, "MGZZ").with_header("");
    }
    // Of a few cells, the ghosts get the two that are farthest from M and G.
    let mut cells = iproduct!(0..rows, 0..cols).collect_vec();
    draw.shuffle(&mut cells);
    cells.truncate(draw.one_of(&[8, 40, 200]));
    let (m, g) = (cells.remove(0), cells.remove(0));
    let apart = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    cells.sort_by_key(|&cell| apart(cell, m).min(apart(cell, g)));
    let ghosts = cells.split_off(cells.len() - 2);
    maze.paint([m], 'M').paint([g], 'G').paint(ghosts, 'Z').with_header("")
}

/// M and G start in opposite corners, and the ghosts in the last one.
fn far_apart(maze: Board) -> Board {
    let ghosts = [(LAST, LAST - 1), (LAST, LAST)];
    maze.paint([(LAST, 0)], 'M').paint([(0, LAST)], 'G').paint(ghosts, 'Z')
}

/// M and G start in clearings, so that neither is shut in.
fn scattered_walls(draw: &mut Draw) -> Board {
    let clearings = iproduct!(0..30, 0..30).flat_map(|(r, c)| [(LAST - r, c), (r, LAST - c)]);
    far_apart(Board::new(SIDE, SIDE, '.').sprinkle(draw, WALL, 0.2).paint(clearings, '.'))
}

/// G is shut in a corner, and M outruns the ghosts over nearly all of the maze.
fn walled_apart(_: &mut Draw) -> Board {
    let maze = Board::new(SIDE, SIDE, '.').paint([(0, 1), (1, 0)], WALL).paint([(0, 0)], 'G');
    maze.paint([(LAST - 2, LAST - 2)], 'M').paint([(LAST, LAST - 1), (LAST, LAST)], 'Z')
}

/// M winds down the last columns and G walks along the last row, both just ahead of the ghosts.
fn longest_wait(_: &mut Draw) -> Board {
    let down = corridor(SIDE, 5).into_iter().map(|(row, col)| (row, SIDE - 5 + col));
    let way = chain!(down, (0..SIDE - 5).map(|col| (LAST, col)));
    let maze = Board::new(SIDE, SIDE, WALL).paint(way, '.').paint([(0, 0), (0, 1)], 'Z');
    maze.paint([(8, LAST)], 'M').paint([(LAST, 6)], 'G')
}
