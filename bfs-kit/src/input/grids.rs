//! Whole grids, of characters or of small integers.

use super::{Input, Refusal};
use crate::{bits::positions, Grid};
use std::io::Read;

impl<R: Read> Input<R> {
    /// Fills a grid with a line for each row, and returns it.
    ///
    /// A character that is not in `allowed`, and a short or long row, is refused. Put wall and floor
    /// first: rows of only those two are checked eight cells at a time.
    ///
    /// ```
    /// use bfs_kit::{Grid, Input};
    ///
    /// let mut input = Input::new("S.#\n..G\n".as_bytes());
    /// let maze = input.grid(Grid::new(2, 3, b'#'), b"#.SG");
    /// assert_eq!(input.single("goal", &maze, b'G'), maze.at(1, 2));
    /// ```
    #[inline]
    pub fn grid(&mut self, mut grid: Grid<u8>, allowed: &[u8]) -> Grid<u8> {
        let cols = grid.cols();
        self.row_lines.clear();
        for first in grid.row_starts() {
            self.row(&mut grid[first..][..cols], allowed);
            self.row_lines.push(self.window.line);
        }
        grid
    }

    /// Reads a grid that has no header: the first row sets the width, and the rows run to the end.
    ///
    /// It refuses what [`grid`](Self::grid) does, and more than `cap` cells.
    pub fn grid_to_the_end(&mut self, border: u8, allowed: &[u8], cap: usize) -> Grid<u8> {
        let cols = self.line("a row", cap).len();
        let mut cells = vec![border; cols];
        self.take_row(&mut cells, allowed);
        self.row_lines = vec![self.window.line];
        while !self.at_end() {
            let filled = cells.len();
            self.cap_cells(&[self.row_lines.len() + 1, cols], cap);
            cells.resize(filled + cols, border);
            self.row(&mut cells[filled..], allowed);
            self.row_lines.push(self.window.line);
        }
        Grid::from_lines(&Vec::from_iter(cells.chunks(cols)), border)
    }

    /// Fills a grid with integers from 0 to `max`, whatever their line breaks, and returns it.
    #[inline]
    pub fn int_grid(&mut self, mut grid: Grid<u8>, max: u8) -> Grid<u8> {
        let cols = grid.cols();
        self.row_lines.clear();
        for first in grid.row_starts() {
            self.ints("a cell", &mut grid[first..][..cols], max);
            self.row_lines.push(self.window.line);
        }
        grid
    }

    /// The cell that holds `value`, in the grid that was read last. None or two are refused.
    pub fn single(&self, what: &str, grid: &Grid<u8>, value: u8) -> usize {
        self.at_most_one(what, grid, value).unwrap_or_else(|| {
            refuse_count(self.window.line, what, value, "none in the grid that ends here")
        })
    }

    /// Like [`single`](Self::single), where there may be none.
    pub fn at_most_one(&self, what: &str, grid: &Grid<u8>, value: u8) -> Option<usize> {
        // The whole array is searched at once, which is faster than row by row, border and all.
        let mut cells = positions(grid, value).filter(|&cell| {
            let (row, col) = grid.position(cell);
            grid.level(cell) < grid.levels() && row < grid.rows() && col < grid.cols()
        });
        let first = cells.next();
        if let Some(second) = cells.next() {
            let row = grid.row_starts().filter(|&first| first <= second).count() - 1;
            let line = self.row_lines.get(row).unwrap_or(&self.window.line);
            refuse_count(*line, what, value, "a second");
        }
        first
    }
}

fn refuse_count(line: usize, what: &str, value: u8, found: &str) -> ! {
    let shown = if value < 10 { b'0' + value } else { value };
    Refusal::new(line, "one ").text(what).text(" ").quote(&[shown]).found(found)
}
