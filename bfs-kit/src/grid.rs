//! A flat grid with a border.

use crate::directions::Direction;
use std::ops::{Deref, DerefMut};

/// A grid in one flat array, ringed by a border so that a move needs no bounds logic.
///
/// A cell is a `usize`, an index into that array. The grid dereferences to the array, **border
/// included**: `grid[cell]` is a cell's value and `grid.len()` is above every cell, but
/// `grid.iter()` also walks the border. To count or to search, use [`cells`](Self::cells),
/// [`find`](Self::find) or [`find_all`](Self::find_all).
///
/// ```
/// use bfs_kit::{directions::FOUR, Grid};
///
/// let maze = Grid::from_lines(&["S.#", "..."], b'#');
/// assert_eq!(maze.find_all(b'#').count(), 1);
///
/// let start = maze.find(b'S').unwrap();
/// let open = maze.moves(FOUR).from(start).filter(|&cell| maze[cell] == b'.');
/// assert_eq!(open.map(|cell| maze.position(cell)).collect::<Vec<_>>(), [(0, 1), (1, 0)]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T> {
    cells: Vec<T>,
    shape: Shape,
}

#[derive(Clone, Copy, Debug)]
struct Shape {
    levels: usize,
    rows: usize,
    cols: usize,
    /// The border's width. One strip serves as a row's right border and the next row's left.
    margin: usize,
    /// How many levels of border lie above and below.
    ceiling: usize,
}

impl Shape {
    fn stride(self) -> usize {
        self.cols + self.margin
    }

    fn level_stride(self) -> usize {
        (self.rows + self.margin) * self.stride()
    }

    /// The first cell inside the border. No move is longer than this.
    fn first(self) -> usize {
        self.ceiling * self.level_stride() + self.margin * (self.stride() + 1)
    }

    fn filled_with<T: Clone>(self, value: T) -> Grid<T> {
        let length = self.first() + (self.levels + self.ceiling) * self.level_stride();
        Grid { cells: vec![value; length], shape: self }
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with a border one cell wide, and `border` in every cell, inside too.
    pub fn new(rows: usize, cols: usize, border: T) -> Self {
        Self::with_margin(rows, cols, 1, border)
    }

    /// Like [`new`](Self::new), with a border `margin` cells wide, for longer moves.
    pub fn with_margin(rows: usize, cols: usize, margin: usize, border: T) -> Self {
        Shape { levels: 1, rows, cols, margin, ceiling: 0 }.filled_with(border)
    }

    /// Like [`new`](Self::new), in three dimensions, for [`SIX`](crate::directions::SIX).
    ///
    /// Methods that take a row mean one of level 0, unless they take a level too.
    pub fn with_levels(levels: usize, rows: usize, cols: usize, border: T) -> Self {
        Shape { levels, rows, cols, margin: 1, ceiling: 1 }.filled_with(border)
    }

    /// A copy of rows such as proconio's `[Bytes; n]` or `[Chars; n]`, inside a border.
    ///
    /// # Panics
    ///
    /// If they differ in length.
    #[track_caller]
    pub fn from_lines(lines: &[impl AsRef<[T]>], border: T) -> Self {
        let cols = lines.first().map_or(0, |line| line.as_ref().len());
        let mut grid = Self::new(lines.len(), cols, border);
        for (row, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            assert!(line.len() == cols, "row {row} has {} cells, and row 0 has {cols}", line.len());
            grid.row_mut(row).clone_from_slice(line);
        }
        grid
    }

    /// Puts `value` in every cell inside the border.
    pub fn filled(mut self, value: T) -> Self {
        for first in self.row_starts() {
            self.cells[first..][..self.shape.cols].fill(value.clone());
        }
        self
    }
}

impl<T: PartialEq> Grid<T> {
    /// The first cell inside the border that holds `value`.
    pub fn find(&self, value: T) -> Option<usize> {
        self.find_all(value).next()
    }

    /// Every cell inside the border that holds `value`, in reading order.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = usize> + '_ {
        let (mut rows, mut rest) = (self.row_starts(), 0..0);
        std::iter::from_fn(move || loop {
            if let Some(cell) = rest.find(|&cell| self.cells[cell] == value) {
                return Some(cell);
            }
            // `contains` looks at many bytes at a time, so most rows are passed over quickly.
            let first = rows.find(|&first| self.cells[first..][..self.cols()].contains(&value))?;
            rest = first..first + self.cols();
        })
    }
}

impl<T> Grid<T> {
    /// The number of levels, which is 1 for a flat grid.
    pub fn levels(&self) -> usize {
        self.shape.levels
    }

    /// The number of rows inside the border.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The number of columns inside the border.
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// A grid with the same cells, and `value` in each, the border's too: a table of distances, say.
    pub fn same_shape<U: Clone>(&self, value: U) -> Grid<U> {
        self.shape.filled_with(value)
    }

    /// Every cell inside the border, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> + 'static {
        let cols = self.cols();
        self.row_starts().flat_map(move |first| first..first + cols)
    }

    /// The first cell of each row, level by level. Without `'static`, edition 2024 keeps a borrow.
    pub(crate) fn row_starts(&self) -> impl Iterator<Item = usize> + 'static {
        let shape = self.shape;
        let (mut next, mut row) = (shape.first(), 0);
        (0..shape.levels * shape.rows).map(move |_| {
            if row == shape.rows {
                (next, row) = (next + shape.margin * shape.stride(), 0);
            }
            (next, row) = (next + shape.stride(), row + 1);
            next - shape.stride()
        })
    }

    /// The cell at a row and a column, both from 0.
    ///
    /// # Panics
    ///
    /// If that is outside the grid.
    #[inline]
    #[track_caller]
    pub fn at(&self, row: usize, col: usize) -> usize {
        self.at_level(0, row, col)
    }

    /// Like [`at`](Self::at), on any level.
    #[inline]
    #[track_caller]
    pub fn at_level(&self, level: usize, row: usize, col: usize) -> usize {
        let Shape { levels, rows, cols, .. } = self.shape;
        assert!(level < levels, "level {level} is outside the grid, which has {levels}");
        assert!(row < rows && col < cols, "({row}, {col}) is outside the grid of {rows} x {cols}");
        self.shape.first() + level * self.shape.level_stride() + row * self.shape.stride() + col
    }

    /// The row and the column of a cell inside the border: the inverse of [`at`](Self::at).
    pub fn position(&self, cell: usize) -> (usize, usize) {
        let mut place = cell.wrapping_sub(self.shape.first());
        if self.shape.ceiling > 0 {
            place %= self.shape.level_stride();
        }
        (place / self.shape.stride(), place % self.shape.stride())
    }

    /// The level of a cell inside the border.
    pub fn level(&self, cell: usize) -> usize {
        cell.wrapping_sub(self.shape.first()) / self.shape.level_stride()
    }

    /// A row's cells, without the border.
    #[inline]
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.at(row, 0)..][..self.cols()]
    }

    /// A row's cells, without the border, to fill in.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let first = self.at(row, 0);
        &mut self.cells[first..][..self.shape.cols]
    }

    /// The cell `distance` moves away in one direction, unless that is outside the grid.
    ///
    /// It serves for jumps of any length. For single moves, [`moves`](Self::moves) is faster.
    ///
    /// ```
    /// let grid = bfs_kit::Grid::new(3, 9, 0);
    /// assert_eq!(grid.step(grid.at(1, 2), (0, 1), 6), Some(grid.at(1, 8)));
    /// assert_eq!(grid.step(grid.at(1, 2), (0, 1), 7), None);
    /// ```
    pub fn step(&self, cell: usize, direction: impl Direction, distance: usize) -> Option<usize> {
        let along = |from: usize, by: isize, size| {
            let by = by.checked_mul(distance.try_into().ok()?)?;
            from.checked_add_signed(by).filter(|&to| to < size)
        };
        let ((up, down, right), (row, col)) = (direction.in_3d(), self.position(cell));
        let level = along(self.level(cell), up, self.levels())?;
        Some(self.at_level(level, along(row, down, self.rows())?, along(col, right, self.cols())?))
    }

    /// A table from [`directions`](crate::directions) as moves on this grid.
    ///
    /// # Panics
    ///
    /// If a move could jump over the border.
    #[track_caller]
    pub fn moves<const N: usize>(&self, directions: [impl Direction; N]) -> Moves<N> {
        let (mut offsets, shape) = ([0; N], self.shape);
        for (offset, direction) in offsets.iter_mut().zip(&directions) {
            let (up, down, right) = direction.in_3d();
            let reach = down.unsigned_abs().max(right.unsigned_abs());
            assert!(
                reach <= shape.margin,
                "a move of {reach} needs a wider border: use with_margin"
            );
            assert!(up.unsigned_abs() <= shape.ceiling, "a move by {up} levels needs with_levels");
            *offset = up * shape.level_stride() as isize + down * shape.stride() as isize + right;
        }
        Moves { offsets, reach: shape.first() }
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
    /// This checks the bounds once and not for each move, which is faster in a tight loop.
    ///
    /// ```
    /// let mut grid = bfs_kit::Grid::new(1, 3, 0);
    /// let (moves, middle) = (grid.moves(bfs_kit::directions::FOUR), grid.at(0, 1));
    /// moves.around(middle, &mut grid, |_, value| *value += 1);
    /// assert_eq!(grid.row(0), [1, 0, 1]);
    /// ```
    #[inline(always)]
    #[track_caller]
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
