//! Grids of characters for generators to fill and print.

use crate::{Cell, Draw};
use itertools::Itertools;
use std::ops::{Index, IndexMut};

/// Rows of characters, indexed by [`Cell`].
pub struct Board(pub Vec<Vec<char>>);

impl Board {
    /// A board of one character.
    pub fn new(rows: usize, cols: usize, character: char) -> Self {
        Board(vec![vec![character; cols]; rows])
    }

    /// Puts `character` on about this share of the cells.
    pub fn sprinkle(mut self, draw: &mut Draw, character: char, share: f64) -> Self {
        self.0
            .iter_mut()
            .flatten()
            .filter(|_| draw.chance(share))
            .for_each(|cell| *cell = character);
        self
    }

    /// Puts `character` on these cells.
    pub fn paint(mut self, cells: impl IntoIterator<Item = Cell>, character: char) -> Self {
        cells.into_iter().for_each(|cell| self[cell] = character);
        self
    }

    /// Any cell.
    pub fn any_cell(&self, draw: &mut Draw) -> Cell {
        (draw.usize(..self.0.len()), draw.usize(..self.0[0].len()))
    }

    /// Puts each character on a random cell of its own. The board must have room for them.
    pub fn scatter(mut self, draw: &mut Draw, characters: &str) -> Self {
        let mut taken = Vec::new();
        for character in characters.chars() {
            let mut cell = self.any_cell(draw);
            while taken.contains(&cell) {
                cell = self.any_cell(draw);
            }
            self[cell] = character;
            taken.push(cell);
        }
        self
    }

    /// A line for each row, with `separator` between the characters.
    pub fn lines(&self, separator: &str) -> String {
        self.0.iter().map(|row| row.iter().join(separator) + "\n").collect()
    }

    /// The [`lines`](Self::lines), after one with the numbers of rows and columns.
    pub fn with_header(&self, separator: &str) -> String {
        format!("{} {}\n{}", self.0.len(), self.0[0].len(), self.lines(separator))
    }
}

impl Index<Cell> for Board {
    type Output = char;

    fn index(&self, (row, col): Cell) -> &char {
        &self.0[row][col]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, (row, col): Cell) -> &mut char {
        &mut self.0[row][col]
    }
}

/// The cells of one long corridor, in order: along row 0, back along row 2, and so on.
pub fn corridor(rows: usize, cols: usize) -> Vec<Cell> {
    let along = |row: usize| match row % 4 {
        0 => (0..cols).collect(),
        1 => vec![cols - 1],
        2 => (0..cols).rev().collect(),
        _ => vec![0],
    };
    (0..rows).flat_map(|row| along(row).into_iter().map(move |col| (row, col))).collect()
}

/// The cells of a corridor that zigzags along the diagonals, in order from the top left.
///
/// It has about two thirds of the cells, where a [`corridor`] has half. So it gives nearly the
/// longest shortest path that a maze of this size can have.
pub fn staircase(rows: usize, cols: usize) -> Vec<Cell> {
    // Two diagonals make a flight of stairs, and the third is a wall with a gap at one end. Flights
    // run down and up by turns. This gives each open cell a key that grows along the way.
    let progress = |(row, col): Cell| {
        let (flight, diagonal) = ((row + col) / 3, (row + col) % 3);
        let (along, is_at_end) = match flight % 2 {
            0 => (row + cols - col, row == rows - 1 || col == 0),
            _ => (col + rows - row, col == cols - 1 || row == 0),
        };
        (diagonal < 2 || is_at_end).then_some((flight, diagonal == 2, along))
    };
    // Going to the neighbour that is farthest along leaves no short cut.
    let onwards = |&(row, col): &Cell| {
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .into_iter()
            .filter(|&next| next.0 < rows && next.1 < cols && progress(next) > progress((row, col)))
            .max_by_key(|&next| progress(next))
    };
    std::iter::successors(Some((0, 0)), onwards).collect()
}

/// The cells of a corridor round the edge, clockwise from (0, 3) to (0, 1).
///
/// It passes through all four corners, and neither begins nor ends in one. The board must have at
/// least 3 rows and 5 columns.
pub fn rim(rows: usize, cols: usize) -> Vec<Cell> {
    let top = (3..cols).map(|col| (0, col));
    let right = (1..rows).map(|row| (row, cols - 1));
    let bottom = (0..cols - 1).rev().map(|col| (rows - 1, col));
    let left = (0..rows - 1).rev().map(|row| (row, 0));
    top.chain(right).chain(bottom).chain(left).chain([(0, 1)]).collect()
}

#[cfg(test)]
mod tests {
    use super::{Cell, corridor, rim, staircase};
    use itertools::{Itertools, iproduct};

    #[test]
    fn a_cell_of_a_shape_touches_only_the_one_before_it_and_the_one_after_it() {
        for (rows, cols, shape) in iproduct!(3..12, 5..12, [corridor, staircase, rim]) {
            let way: Vec<Cell> = shape(rows, cols);
            assert!(way.iter().all(|&(row, col)| row < rows && col < cols), "{way:?}");
            for ((i, a), (j, b)) in way.iter().enumerate().tuple_combinations() {
                let apart = a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
                assert!(apart > 0 && (apart == 1) == (j == i + 1), "{way:?}");
            }
        }
    }

    #[test]
    fn a_staircase_has_nearly_two_thirds_of_the_cells() {
        assert!(staircase(1000, 1000).len() > 665_000);
    }
}
