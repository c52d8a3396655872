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
