//! Integers in a range, and grids of them.

use super::{is_blank, Input, Refusal};
use crate::bits::{word, EACH};
use crate::Grid;
use std::io::Read;
use std::ops::RangeInclusive;

/// No integer is this long, however many zeros it begins with.
const TOO_LONG: usize = 64;

impl<R: Read> Input<R> {
    /// The next token as an integer in `range`, or a refusal.
    ///
    /// The type is the range's. Whatever it is, the value must also fit in an `i64`, and a refusal
    /// says so. For a larger one, use [`read`](Self::read).
    #[inline(always)]
    pub fn int<T>(&mut self, what: &str, range: RangeInclusive<T>) -> T
    where
        T: TryFrom<i64> + TryInto<i64>,
    {
        let (min, max) = as_i64(range);
        let value = self.int_between(&[what, ""], min, max);
        from_i64(self.window.line, what, value)
    }

    /// The next two tokens as a row and a column of `grid`, both from 1, and so as one of its cells.
    ///
    /// Where positions count from 0, read two [`int`](Self::int)s and use [`Grid::at`].
    ///
    /// ```
    /// let grid = bfs_kit::Grid::new(3, 4, 0);
    /// assert_eq!(bfs_kit::Input::new("3 1".as_bytes()).cell("the start", &grid), grid.at(2, 0));
    /// ```
    #[inline]
    pub fn cell<T>(&mut self, what: &str, grid: &Grid<T>) -> usize {
        let row = self.int_between(&[what, "'s row"], 1, grid.rows() as i64);
        let col = self.int_between(&[what, "'s column"], 1, grid.cols() as i64);
        grid.at(row as usize - 1, col as usize - 1)
    }

    /// Fills `cells` with integers from 0 to `max`, whatever their line breaks.
    ///
    /// ```
    /// let mut cells = [0; 6];
    /// bfs_kit::Input::new("0 1 0\n1 1 0\n".as_bytes()).ints("a cell", &mut cells, 1);
    /// assert_eq!(cells, [0, 1, 0, 1, 1, 0]);
    /// ```
    #[inline]
    pub fn ints(&mut self, what: &str, cells: &mut [u8], max: u8) {
        for some in cells.chunks_mut(8) {
            if some.try_into().ok().and_then(|eight| self.single_digits(eight, max)).is_none() {
                some.iter_mut().for_each(|cell| *cell = self.int(what, 0..=max));
            }
        }
    }

    /// Reads eight integers at once, if text like ` 1 0 4` is ahead.
    #[inline]
    fn single_digits(&mut self, cells: &mut [u8; 8], max: u8) -> Option<()> {
        let [text @ .., b' ' | b'\n' | b'\r'] = self.window.next(17)? else { return None };
        // Pairs of a gap and a digit, four to a word. The first gap alone may end a line.
        let ends_line = text[0] == b'\n';
        let [low, high] = [0, 8].map(|at| word(&text[at..]) ^ 0x3020_3020_3020_3020);
        let low = low ^ (u64::from(ends_line) * u64::from(b' ' ^ b'\n'));
        let too_large = |pairs: u64| pairs.wrapping_add(u64::from(127 - max.min(9)) * EACH) | pairs;
        let faults = (low | high) & 0x00ff_00ff_00ff_00ff
            | (too_large(low) | too_large(high)) & (0x80 * EACH);
        *cells = std::array::from_fn(|index| text[2 * index + 1] & 15);
        (faults == 0).then(|| self.window.skip(16, usize::from(ends_line)))
    }

    #[inline]
    fn int_between(&mut self, what: &[&str; 2], min: i64, max: i64) -> i64 {
        if let Some([gap @ (b' ' | b'\n'), text @ ..]) = self.window.next(17) {
            if let Some((value, length)) = leading_int(text) {
                if min <= value && value <= max {
                    self.window.skip(1 + length, usize::from(*gap == b'\n'));
                    return value;
                }
            }
        }
        self.any_int(what, min, max)
    }

    #[cold]
    #[inline(never)]
    fn any_int(&mut self, what: &[&str; 2], min: i64, max: i64) -> i64 {
        self.peek();
        match self.window.next(16).and_then(leading_int) {
            Some((value, length)) if min <= value && value <= max => {
                self.window.skip(length, 0);
                value
            }
            _ => {
                self.read_token(TOO_LONG);
                parse_between(self.window.line, what, &self.text, min, max)
            }
        }
    }
}

#[inline(always)]
pub(super) fn as_i64<T: TryInto<i64>>(range: RangeInclusive<T>) -> (i64, i64) {
    let (min, max) = range.into_inner();
    (min.try_into().unwrap_or(i64::MIN), max.try_into().unwrap_or(i64::MAX))
}

#[inline(always)]
pub(super) fn from_i64<T: TryFrom<i64>>(line: usize, what: &str, value: i64) -> T {
    T::try_from(value)
        .unwrap_or_else(|_| Refusal::new(line, what).found("an integer of another size"))
}

/// The value and length of the plain number that 16 bytes begin with, if a space ends it there.
#[inline]
pub(super) fn leading_int(text: &[u8]) -> Option<(i64, usize)> {
    match *text {
        [ones @ b'0'..=b'9', b' ' | b'\n', ..] => return Some((i64::from(ones & 15), 1)),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b' ' | b'\n', ..] => {
            return Some((i64::from((tens & 15) * 10 + (ones & 15)), 2));
        }
        _ => {}
    }
    let digits = word(text) ^ (0x30 * EACH);
    let others = (digits.wrapping_add(0x76 * EACH) | digits) & (0x80 * EACH);
    let mut length = others.trailing_zeros() as usize / 8;
    // Each product joins neighbours: eight digits, four pairs, two fours, one number.
    let mut value = digits.checked_shl(64 - 8 * length as u32)?;
    value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    value = value.wrapping_mul(10_000 << 32 | 1) >> 32;
    while !is_blank(text[length]) {
        if !text[length].is_ascii_digit() || length == 15 {
            return None;
        }
        value = value.wrapping_mul(10).wrapping_add(u64::from(text[length] & 15));
        length += 1;
    }
    Some((value as i64, length))
}

/// A whole token as an integer from `min` to `max`, or a refusal that names `what`, given in two parts.
#[inline(never)]
pub(super) fn parse_between(
    line: usize,
    what: &[&str; 2],
    token: &[u8],
    min: i64,
    max: i64,
) -> i64 {
    match parse(token) {
        Some(value) if min <= value && value <= max => value,
        _ => {
            let mut refusal = Refusal::new(line, what[0]);
            refusal.text(what[1]);
            refusal.text(if what[0].is_empty() {
                "an integer from "
            } else {
                ", an integer from "
            });
            refusal.int(min).text(" to ").int(max);
            refusal
                .text(if max == i64::MAX { " (`Input::read` takes more)" } else { "" })
                .found_bytes(token)
        }
    }
}

fn parse(token: &[u8]) -> Option<i64> {
    let (sign, digits) = match token {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] => (1, digits),
        _ => (1, token),
    };
    let mut value: i64 = 0;
    for digit in digits {
        if !digit.is_ascii_digit() || value.unsigned_abs() > i64::MAX as u64 / 10 {
            return None;
        }
        value = value.wrapping_mul(10).checked_add(i64::from(digit & 15).wrapping_mul(sign))?;
    }
    (!digits.is_empty() && token.len() < TOO_LONG).then_some(value)
}
