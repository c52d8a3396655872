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
    #[track_caller]
    pub fn grid(&mut self, mut grid: Grid<u8>, allowed: &[u8]) -> Grid<u8> {
        let [wall, floor, rare @ ..] = allowed else {
            panic!("a grid needs two characters or more")
        };
        let cols = grid.cols();
        self.row_lines.clear();
        for first in grid.row_starts() {
            self.row(&mut grid[first..][..cols], &[*wall, *floor], rare);
            self.row_lines.push(self.window.line);
        }
        grid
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
        // The whole array is searched at once, which is faster than row by row, border and all.
        let mut cells = positions(grid, value).filter(|&cell| {
            let (row, col) = grid.position(cell);
            grid.level(cell) < grid.levels() && row < grid.rows() && col < grid.cols()
        });
        let (line, found) = match (cells.next(), cells.next()) {
            (Some(cell), None) => return cell,
            (None, _) => (None, "none in the grid that ends here"),
            (_, Some(second)) => {
                let row = grid.row_starts().filter(|&first| first <= second).count() - 1;
                (self.row_lines.get(row), "a second")
            }
        };
        let mut refusal = Refusal::new(*line.unwrap_or(&self.window.line), "one ");
        let shown = if value < 10 { b'0' + value } else { value };
        refusal.text(what).text(" ").quote(&[shown]).found(found)
    }
}
