//! The bridge to proconio's `input!`.

use super::integers::{as_i64, from_i64, leading_int, parse_between};
use super::{cap_cells, Input, TestFile};
use crate::Grid;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::cell::Cell;
use std::io::{BufRead, Empty, Read};
use std::ops::RangeInclusive;

thread_local! {
    // proconio hands a marker nothing but the token, so its line comes by this side door.
    static TOKEN_LINE: Cell<usize> = const { Cell::new(0) };
    // So does its value, if finding the token's end has already worked that out.
    static TOKEN_VALUE: Cell<Option<i64>> = const { Cell::new(None) };
}

/// Reads a `usize` from `MIN` to `MAX` in `input!`, and refuses anything else by its line.
///
/// proconio's own types work on an [`Input`] too, but they panic on a bad token, and `[T; n]`
/// allocates for any `n`. With another source than an [`Input`], a refusal cannot know its line.
///
/// ```
/// use bfs_kit::{int, Input, Int, Signed};
/// use proconio::input;
///
/// let mut input = Input::new("3 2\n7 0 -2\n".as_bytes());
/// input! {
///     from &mut input,
///     floors: Int<1, 200>,
///     start: with int("the first floor", 1..=floors),
///     jumps: [Signed<-200, 200>; floors],
/// }
/// assert_eq!((start, jumps), (2, vec![7, 0, -2]));
/// ```
pub enum Int<const MIN: usize, const MAX: usize> {}

impl<const MIN: usize, const MAX: usize> Readable for Int<MIN, MAX> {
    type Output = usize;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        int("", MIN..=MAX).read(source)
    }
}

/// Like [`Int`], for an `i64`.
pub enum Signed<const MIN: i64, const MAX: i64> {}

impl<const MIN: i64, const MAX: i64> Readable for Signed<MIN, MAX> {
    type Output = i64;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        int("", MIN..=MAX).read(source)
    }
}

/// Like [`Int`], for any type and for bounds that come from the input. A refusal names `what`.
///
/// In `input!`, write it after `with`.
pub fn int<T>(what: &str, range: RangeInclusive<T>) -> NamedInt<'_, T> {
    NamedInt(what, range)
}

/// Like [`int`], without a name: `input! { from &mut input, room: with between(1, rooms) }`.
pub fn between<T>(min: T, max: T) -> NamedInt<'static, T> {
    int("", min..=max)
}

/// Reads the numbers of rows and columns of a grid, and refuses more than `CAP` cells.
///
/// ```
/// use bfs_kit::{cell_of, Grid, Input, Size};
/// use proconio::input;
///
/// let mut input = Input::new("3 4\n3 1\n".as_bytes());
/// input! { from &mut input, (rows, cols): Size<1_000_000> }
/// let board = Grid::new(rows, cols, 0);
/// input! { from &mut input, start: with cell_of(&board) }
/// assert_eq!(start, board.at(2, 0));
/// ```
pub enum Size<const CAP: usize> {}

impl<const CAP: usize> Readable for Size<CAP> {
    type Output = (usize, usize);

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        let rows = int("the number of rows", 1..=CAP).read(source);
        let cols = int("the number of columns", 1..=CAP).read(source);
        cap_cells(TOKEN_LINE.with(Cell::get), &[rows, cols], CAP);
        (rows, cols)
    }
}

/// Like [`Size`], with the number of levels first.
pub enum Size3d<const CAP: usize> {}

impl<const CAP: usize> Readable for Size3d<CAP> {
    type Output = (usize, usize, usize);

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        let levels = int("the number of levels", 1..=CAP).read(source);
        let (rows, cols) = Size::<CAP>::read(source);
        cap_cells(TOKEN_LINE.with(Cell::get), &[levels, rows, cols], CAP);
        (levels, rows, cols)
    }
}

/// Reads a row and a column, both from 1, as a cell of `grid`. In `input!`, write it after `with`.
pub fn cell_of<T>(grid: &Grid<T>) -> CellOf<'_, T> {
    CellOf(grid)
}

/// What [`cell_of`] returns.
pub struct CellOf<'a, T>(&'a Grid<T>);

impl<T> RuntimeReadable for CellOf<'_, T> {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> usize {
        let row = int("a row", 1..=self.0.rows()).read(source);
        let col = int("a column", 1..=self.0.cols()).read(source);
        self.0.at(row - 1, col - 1)
    }
}

/// What [`int`] returns.
pub struct NamedInt<'a, T>(&'a str, RangeInclusive<T>);

impl<T: TryFrom<i64> + TryInto<i64>> RuntimeReadable for NamedInt<'_, T> {
    type Output = T;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        TOKEN_VALUE.with(|value| value.set(None));
        let token = source.next_token().unwrap_or("").as_bytes();
        let (line, (min, max)) = (TOKEN_LINE.with(Cell::get), as_i64(self.1));
        let value = TOKEN_VALUE.with(Cell::get).filter(|&value| min <= value && value <= max);
        let value = value.unwrap_or_else(|| parse_between(line, &[self.0, ""], token, min, max));
        from_i64(line, self.0, value)
    }
}

impl<R: Read> Source<Empty> for Input<R> {
    #[inline(never)]
    fn next_token(&mut self) -> Option<&str> {
        self.peek();
        TOKEN_LINE.with(|line| line.set(self.window.line));
        if let Some((value, length)) = self.window.next(16).and_then(leading_int) {
            TOKEN_VALUE.with(|known| known.set(Some(value)));
            return std::str::from_utf8(self.window.take(length)).ok();
        }
        Some(self.token("a word or a number")).filter(|token| !token.is_empty())
    }

    fn is_empty(&mut self) -> bool {
        self.at_end()
    }
}

impl Source<Empty> for TestFile {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        Input::next_token(self)
    }

    fn is_empty(&mut self) -> bool {
        self.at_end()
    }
}
