//! The bridge to proconio's `input!`.

use super::{integers::parse_between, Input};
use proconio::source::{Readable, Source};
use std::cell::Cell;
use std::io::{BufRead, Empty, Read};

const LONGEST_TOKEN: usize = 1 << 24;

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
/// use bfs_kit::{Input, Int};
/// use proconio::input;
///
/// let mut input = Input::new("3\n7 0 2\n".as_bytes());
/// input! { from &mut input, floors: Int<1, 200>, jumps: [Int<0, 200>; floors] }
/// assert_eq!(jumps, [7, 0, 2]);
/// ```
pub enum Int<const MIN: usize, const MAX: usize> {}

impl<const MIN: usize, const MAX: usize> Readable for Int<MIN, MAX> {
    type Output = usize;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let token = source.next_token().unwrap_or("").as_bytes();
        let max = i64::try_from(MAX).unwrap_or(i64::MAX);
        parse_between(TOKEN_LINE.with(Cell::get), &[""; 2], token, MIN as i64, max) as usize
    }
}

impl<R: Read> Source<Empty> for Input<R> {
    #[inline(never)]
    fn next_token(&mut self) -> Option<&str> {
        self.read_token(LONGEST_TOKEN);
        TOKEN_LINE.with(|line| line.set(self.window.line));
        match std::str::from_utf8(&self.text) {
            Ok("") => None,
            Ok(token) if token.len() < LONGEST_TOKEN => Some(token),
            _ => self.refusal("a word or a number").found_bytes(&self.text),
        }
    }

    fn is_empty(&mut self) -> bool {
        self.at_end()
    }
}
