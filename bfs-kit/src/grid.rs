//! A flat grid with a border.

use std::ops::{Deref, DerefMut};

/// A grid in one flat array, ringed by a border so that a move needs no bounds logic.
///
/// A cell is a `usize`, an index into that array, to which the grid dereferences.
///
/// ```
/// use bfs_kit::{directions::FOUR, Grid};
///
/// let mut maze = Grid::new(2, 3, b'#');
/// maze.row_mut(0).copy_from_slice(b"..#");
/// maze.row_mut(1).copy_from_slice(b"...");
///
/// let open = maze.moves(FOUR).from(maze.at(0, 1)).filter(|&cell| maze[cell] == b'.');
/// assert_eq!(open.map(|cell| maze.position(cell)).collect::<Vec<_>>(), [(0, 0), (1, 1)]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T> {
    cells: Vec<T>,
    rows: usize,
    cols: usize,
    /// The border's width. One strip serves as a row's right border and the next row's left.
    margin: usize,
}

impl<T: Clone> Grid<T> {
    /// A grid with a border one cell wide, and `border` in every cell, inside too.
    pub fn new(rows: usize, cols: usize, border: T) -> Self {
        Self::with_margin(rows, cols, 1, border)
    }

    /// Like [`new`](Self::new), with a border `margin` cells wide, for longer moves.
    pub fn with_margin(rows: usize, cols: usize, margin: usize, border: T) -> Self {
        let cells = vec![border; (rows + 2 * margin) * (cols + margin) + margin];
        Grid { cells, rows, cols, margin }
    }

    /// A copy of `cells`, which come row by row, inside a border one cell wide.
    ///
    /// # Panics
    ///
    /// Unless the cells make whole rows of `cols`.
    pub fn from_rows(cells: &[T], cols: usize, border: T) -> Self {
        let mut grid = Self::new(cells.len() / cols, cols, border);
        for (row, cells) in cells.chunks(cols).enumerate() {
            grid.row_mut(row).clone_from_slice(cells);
        }
        grid
    }

    /// Puts `value` in every cell inside the border.
    pub fn filled(mut self, value: T) -> Self {
        // One long fill and mending the border is faster than a short fill for each row.
        let (first, stride) = (self.margin * (self.stride() + 1), self.stride());
        let (before, rows) = self.cells.split_at_mut(first);
        let rows = &mut rows[..self.rows * stride];
        rows.fill(value);
        for col in self.cols..stride {
            (0..self.rows).for_each(|row| rows[row * stride + col] = before[0].clone());
        }
        self
    }
}

impl<T> Grid<T> {
    /// The number of rows inside the border.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns inside the border.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell at a row and a column, both from 0.
    ///
    /// # Panics
    ///
    /// If that is outside the grid.
    pub fn at(&self, row: usize, col: usize) -> usize {
        assert!(row < self.rows && col < self.cols, "outside the grid");
        (row + self.margin) * self.stride() + col + self.margin
    }

    /// The row and the column of a cell inside the border: the inverse of [`at`](Self::at).
    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.stride() - self.margin, cell % self.stride() - self.margin)
    }

    /// A row's cells, without the border.
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.at(row, 0)..][..self.cols]
    }

    /// A row's cells, without the border, to fill in.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let first = self.at(row, 0);
        &mut self.cells[first..][..self.cols]
    }

    /// A table from [`directions`](crate::directions) as moves on this grid.
    ///
    /// # Panics
    ///
    /// If a move could jump over the border.
    pub fn moves<const N: usize>(&self, directions: [(isize, isize); N]) -> Moves<N> {
        let mut offsets = [0; N];
        for (offset, (down, right)) in offsets.iter_mut().zip(directions) {
            let reach = down.unsigned_abs().max(right.unsigned_abs());
            assert!(reach <= self.margin, "these moves need a wider border: use with_margin");
            *offset = down * self.stride() as isize + right;
        }
        Moves { offsets, reach: self.margin * (self.stride() + 1) }
    }

    fn stride(&self) -> usize {
        self.cols + self.margin
    }
}

impl<T> Deref for Grid<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.cells
    }
}

impl<T> DerefMut for Grid<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }
}

/// What each direction adds to a cell of one [`Grid`]. It does not borrow the grid.
#[derive(Clone, Copy, Debug)]
pub struct Moves<const N: usize> {
    offsets: [isize; N],
    /// No offset is larger than this, either way.
    reach: usize,
}

impl<const N: usize> Moves<N> {
    /// Where each move leads, in the table's order. Some of those cells may be in the border.
    #[inline]
    pub fn from(self, cell: usize) -> impl Iterator<Item = usize> {
        self.offsets.map(|offset| cell.wrapping_add_signed(offset)).into_iter()
    }

    /// Calls `visit` with each cell of [`from`](Self::from) and what the grid holds there.
    ///
    /// This checks the bounds once and not for each move, which tells in a tight loop.
    ///
    /// ```
    /// let mut grid = bfs_kit::Grid::new(1, 3, 0);
    /// let (moves, middle) = (grid.moves(bfs_kit::directions::FOUR), grid.at(0, 1));
    /// moves.around(middle, &mut grid, |_, value| *value += 1);
    /// assert_eq!(grid.row(0), [1, 0, 1]);
    /// ```
    #[inline(always)]
    pub fn around<T>(&self, cell: usize, grid: &mut [T], mut visit: impl FnMut(usize, &mut T)) {
        let (first, last) = (cell.wrapping_sub(self.reach), 2 * self.reach);
        let near = &mut grid[first..][..=last];
        for offset in &self.offsets {
            // The `min` changes nothing, but shows the compiler that the index is in range.
            let index = self.reach.wrapping_add_signed(*offset).min(last);
            visit(first.wrapping_add(index), &mut near[index]);
        }
    }
}
