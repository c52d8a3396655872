//! Lines of characters: the rows of a character grid, or an expression.

use super::{is_blank, Input, Refusal};
use crate::bits::{all_either, word, EACH};
use std::io::Read;

impl<R: Read> Input<R> {
    /// Fills `cells` with the next line that is not blank.
    ///
    /// Most of a grid is the first two `allowed` characters, which are checked eight at a time.
    #[inline]
    pub(super) fn row(&mut self, cells: &mut [u8], allowed: &[u8]) {
        self.peek();
        if let (Some([row @ .., b'\n' | b'\r']), &[wall, floor, ..]) =
            (self.window.next(cells.len() + 1), allowed)
        {
            if row.len() >= 8 && all_either(row, [wall, floor]) {
                cells.copy_from_slice(row);
                self.window.at += cells.len();
                return;
            }
        }
        self.read_line(cells.len());
        self.take_row(cells, allowed);
    }

    /// Fills `cells` with the line that was read last, or refuses it.
    #[inline(never)]
    pub(super) fn take_row(&mut self, cells: &mut [u8], allowed: &[u8]) {
        let is_unknown = |character: &u8| allowed.iter().all(|known| known != character);
        if let Some(col) = self.text.iter().position(is_unknown) {
            self.refuse_among("one of", allowed, col);
        }
        if self.text.len() != cells.len() {
            let mut refusal = self.refusal("a row of ");
            refusal.int(cells.len() as i64).text(" characters");
            match self.text.len() {
                0 => refusal.found_bytes(&[]),
                count if count > cells.len() => refusal.found("a longer one"),
                count => refusal.text(", found one of ").int(count as i64).exit(),
            }
        }
        cells.copy_from_slice(&self.text);
    }

    /// The next line that is not blank, without its spaces. More than `cap` characters are refused.
    ///
    /// It takes any characters. Give one that does not belong to
    /// [`refuse_character`](Self::refuse_character).
    ///
    /// ```
    /// let mut input = bfs_kit::Input::new("\n a b\tC \nd".as_bytes());
    /// assert_eq!(input.line("an expression", 100), b"abC");
    /// ```
    pub fn line(&mut self, what: &str, cap: usize) -> &[u8] {
        self.read_line(cap);
        if self.text.is_empty() {
            self.refusal(what).found_bytes(&[]);
        } else if self.text.len() > cap {
            let mut refusal = self.refusal(what);
            refusal.text(" of at most ").int(cap as i64).text(" characters").found("a longer one");
        }
        &self.text
    }

    /// The next `N` tokens, each one of the `allowed` characters, whatever their line breaks.
    ///
    /// ```
    /// let mut input = bfs_kit::Input::new("1 x\n2".as_bytes());
    /// assert_eq!(&input.characters(b"12x"), b"1x2");
    /// ```
    pub fn characters<const N: usize>(&mut self, allowed: &[u8]) -> [u8; N] {
        [(); N].map(|()| {
            self.read_token(25);
            match self.text[..] {
                [character] if allowed.contains(&character) => character,
                _ => self.refusal_among("one of", allowed).found_bytes(&self.text),
            }
        })
    }

    /// Refuses the character at `index` of the last [`line`](Self::line), and shows it.
    pub fn refuse_character(&self, expected: &str, index: usize) -> ! {
        self.refuse_among(expected, &[], index)
    }

    fn refusal_among(&self, expected: &str, known: &[u8]) -> Refusal {
        let mut refusal = self.refusal(expected);
        for character in known {
            refusal.text(" ").quote(&[*character]);
        }
        refusal
    }

    fn refuse_among(&self, expected: &str, known: &[u8], index: usize) -> ! {
        let mut refusal = self.refusal_among(expected, known);
        refusal.text(" at position ");
        // A character outside ASCII has several bytes, so the rest of the line is shown with it.
        refusal.int(index as i64 + 1).found_bytes(match self.text.get(index..).unwrap_or(&[]) {
            [character @ 0..=0x7f, ..] => std::slice::from_ref(character),
            rest => rest,
        })
    }

    /// Puts the characters of the next line in `text`. It gives up once there are more than `limit`.
    #[inline(never)]
    fn read_line(&mut self, limit: usize) {
        self.text.clear();
        self.peek();
        while self.text.len() <= limit {
            match self.window.peek() {
                None | Some(b'\n' | b'\r') => break,
                Some(byte) if is_blank(byte) => self.window.at += 1,
                Some(_) => {
                    let ahead = self.window.ahead();
                    let printable = |eight: &&[u8]| {
                        (word(eight).wrapping_sub(0x21 * EACH) | word(eight)) & (0x80 * EACH) == 0
                    };
                    let run = (8 * ahead.chunks_exact(8).take_while(printable).count()).max(1);
                    self.text.extend_from_slice(&ahead[..run]);
                    self.window.at += run;
                }
            }
        }
    }
}
