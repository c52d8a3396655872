//! Lines of characters: the rows of a character grid, or an expression.

use super::{is_blank, Input};
use crate::bits::{all_either, word, EACH};
use std::io::Read;

impl<R: Read> Input<R> {
    /// Fills `cells` with the next line that is not blank, and returns the columns of its marks.
    ///
    /// Most of a grid is two `plain` characters, floor and wall, which are checked eight at a time. The
    /// `marks` are the rare ones. Any other character, and a short or long row, is refused.
    ///
    /// ```
    /// let mut cells = [0; 5];
    /// let marks = bfs_kit::Input::new("# S . . E\n".as_bytes()).row(&mut cells, b"#.", b"SE");
    /// assert_eq!((&cells, marks), (b"#S..E", vec![1, 4]));
    /// ```
    #[doc(hidden)]
    #[inline]
    pub fn row(&mut self, cells: &mut [u8], plain: &[u8; 2], marks: &[u8]) -> Vec<usize> {
        self.peek();
        if let Some([row @ .., b'\n' | b'\r']) = self.window.next(cells.len() + 1) {
            if row.len() >= 8 && all_either(row, *plain) {
                cells.copy_from_slice(row);
                self.window.at += cells.len();
                return Vec::new();
            }
        }
        self.any_row(cells, plain, marks)
    }

    #[inline(never)]
    fn any_row(&mut self, cells: &mut [u8], plain: &[u8; 2], marks: &[u8]) -> Vec<usize> {
        self.read_line(cells.len());
        let mut columns = Vec::new();
        for (col, character) in self.text.iter().enumerate() {
            if *character == plain[0] || *character == plain[1] {
                continue;
            }
            if marks.iter().all(|mark| mark != character) {
                self.refuse_among("one of ", &[plain, marks], col);
            }
            columns.push(col);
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
        columns
    }

    /// The next line that is not blank, without its blanks. More than `cap` characters are refused.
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

    /// Refuses the character at `index` of the last [`line`](Self::line), and shows it.
    pub fn refuse_character(&self, expected: &str, index: usize) -> ! {
        self.refuse_among(expected, &[], index)
    }

    #[doc(hidden)]
    pub fn refuse_sign(&self, expected: &str, index: usize) -> ! {
        self.refuse_character(expected, index)
    }

    fn refuse_among(&self, expected: &str, known: &[&[u8]], index: usize) -> ! {
        let mut refusal = self.refusal(expected);
        for character in known.iter().copied().flatten() {
            refusal.quote(&[*character]).text(" ");
        }
        refusal.text(if known.is_empty() { " at position " } else { "at position " });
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
