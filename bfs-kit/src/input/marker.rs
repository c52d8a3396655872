//! The bridge to proconio's `input!`.

use super::integers::{as_i64, from_i64, parse_between};
use super::Input;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::cell::Cell;
use std::io::{BufRead, Empty, Read};
use std::ops::RangeInclusive;

thread_local! {
    // proconio hands a marker nothing but the token, so its line comes by this side door.
    static TOKEN_LINE: Cell<usize> = const { Cell::new(0) };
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

/// What [`int`] returns.
pub struct NamedInt<'a, T>(&'a str, RangeInclusive<T>);

impl<T: TryFrom<i64> + TryInto<i64>> RuntimeReadable for NamedInt<'_, T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let token = source.next_token().unwrap_or("").as_bytes();
        let (line, what) = (TOKEN_LINE.with(Cell::get), [self.0, ""]);
        let (min, max) = as_i64(self.1);
        from_i64(line, self.0, parse_between(line, &what, token, min, max))
    }
}

impl<R: Read> Source<Empty> for Input<R> {
    #[inline(never)]
    fn next_token(&mut self) -> Option<&str> {
        self.peek();
        TOKEN_LINE.with(|line| line.set(self.window.line));
        Some(self.token("a word or a number")).filter(|token| !token.is_empty())
    }

    fn is_empty(&mut self) -> bool {
        self.at_end()
    }
}
