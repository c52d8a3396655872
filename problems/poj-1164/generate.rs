//! Castles with a whole outer wall and at least two rooms. Each inner wall is given on both sides.

use itertools::{iproduct, Itertools};
use judge_aids::{generator, Cell, Draw};

const SIDE: usize = 50;

fn main() {
    generator(
        random,
        &[
            ("most-rooms", |_| Castle::new(SIDE, SIDE, |_, _| false).text()),
            ("largest-room", |_| Castle::new(SIDE, SIDE, |a, _| a != (0, 0)).text()),
            // Each row opens into the next at one end. The last cell of the way is a room of its own.
            ("winding-room", |_| {
                let turn = |row: usize| [SIDE - 1, 0][row % 2];
                let is_open =
                    |a: Cell, b: Cell| (a.0 == b.0 || a.1 == turn(a.0)) && a != (SIDE - 1, 0);
                Castle::new(SIDE, SIDE, is_open).text()
            }),
            ("random", |draw| Castle::new(SIDE, SIDE, |_, _| draw.bool()).text()),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let is_beyond = draw.beyond_statement();
    let limit = if is_beyond { 160 } else { SIDE };
    let (mut rows, mut cols) = (draw.scaled(1, limit), draw.scaled(2, limit));
    if draw.bool() {
        (rows, cols) = (cols, rows);
    }
    // One cell is walled in, so that there are at least two rooms.
    let closet = (!is_beyond).then(|| (draw.usize(..rows), draw.usize(..cols)));
    let openings = draw.one_of(&[0.3, 0.5, 0.6, 0.9]);
    let is_open = |a, b| closet != Some(a) && closet != Some(b) && draw.chance(openings);
    Castle::new(rows, cols, is_open).text()
}

/// Each cell's sum of walls.
struct Castle(Vec<Vec<u8>>);

impl Castle {
    /// `is_open` gets a cell and its neighbour to the east or the south.
    fn new(rows: usize, cols: usize, mut is_open: impl FnMut(Cell, Cell) -> bool) -> Self {
        let mut walls = vec![vec![15; cols]; rows];
        for (row, col) in iproduct!(0..rows, 0..cols) {
            for ((r, c), wall, opposite) in [((row, col + 1), 4, 1), ((row + 1, col), 8, 2)] {
                if r < rows && c < cols && is_open((row, col), (r, c)) {
                    walls[row][col] -= wall;
                    walls[r][c] -= opposite;
                }
            }
        }
        Castle(walls)
    }

    fn text(&self) -> String {
        let lines = self.0.iter().map(|row| row.iter().join(" ")).join("\n");
        format!("{}\n{}\n{lines}\n", self.0.len(), self.0[0].len())
    }
}
