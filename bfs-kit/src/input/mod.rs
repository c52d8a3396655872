//! Input as people really have it: tolerant of its form, strict about its meaning.
//!
//! CRLF, a UTF-8 byte-order mark, blank lines, tabs, no-break and full-width spaces, a final Ctrl-Z
//! and spaces between the cells of a row make no difference. Anything without a meaning is
//! *refused*: the answers so far are printed, then one line on stderr, and the program ends with
//! status 2.
//!
//! ```text
//! line 1: expected the number of rows, an integer from 1 to 400, found `four`
//! ```

mod cases;
mod grids;
mod integers;
mod lines;
#[cfg(feature = "proconio")]
mod marker;
mod refusal;
mod window;

pub use cases::{Cases, TestFile};
#[cfg(feature = "proconio")]
pub use marker::{between, cell_of, int, CellOf, Int, NamedInt, Signed, Size, Size3d};
use refusal::Refusal;
use std::io::{self, Read, Stdin};
use std::str::FromStr;
use window::{is_blank, Window};

const LONGEST_TOKEN: usize = 1 << 24;
const FARTHEST_LOOK: usize = 1000;

/// A reader that streams through a 64 KB window and knows its line.
///
/// A parameter named `what` says what is being read, for the message of a refusal.
///
/// It reads ahead, so nothing else may read the same stream. In proconio's `input!`, begin with
/// `from &mut input`: the plain form would find stdin used up.
///
/// ```
/// use bfs_kit::Input;
///
/// let mut input = Input::new("\u{feff}2 -7\r\n\r\n".as_bytes());
/// assert_eq!(input.int("the number of floors", 1..=200), 2);
/// assert_eq!(input.int("the jump", -10..=10), -7);
/// assert!(input.at_end());
/// ```
pub struct Input<R = Stdin> {
    window: Window<R>,
    /// The last token or line that could not be used straight from the window.
    text: Vec<u8>,
    /// The line of each row of the last grid.
    row_lines: Vec<usize>,
}

impl Input {
    /// Reads standard input.
    pub fn stdin() -> Self {
        Input::new(io::stdin())
    }
}

impl<R: Read> Input<R> {
    /// Reads anything, such as the bytes of a string.
    pub fn new(source: R) -> Self {
        Input { window: Window::new(source), text: Vec::new(), row_lines: Vec::new() }
    }

    /// The line that the reader is on, from 1.
    pub fn line_number(&self) -> usize {
        self.window.line
    }

    /// The first byte of the next token, or `None` at the end of the input.
    pub fn peek(&mut self) -> Option<u8> {
        self.window.skip_blanks()
    }

    /// Whether only whitespace is left.
    pub fn at_end(&mut self) -> bool {
        self.peek().is_none()
    }

    /// Whether the next token is the last on its line, as a count of cases is. It stays unread.
    pub fn next_ends_line(&mut self) -> bool {
        self.peek();
        let mut is_past_token = false;
        for distance in 0..FARTHEST_LOOK {
            match self.byte_ahead(distance) {
                None | Some(b'\n' | b'\r') => break,
                Some(byte) if !byte.is_ascii_graphic() => is_past_token = true,
                Some(_) if is_past_token => return false,
                Some(_) => {}
            }
        }
        true
    }

    /// How many of the next tokens are numbers, as far as 1,000 bytes tell. They stay unread.
    ///
    /// ```
    /// assert_eq!(bfs_kit::Input::new("1\n2 3\n#.J\n".as_bytes()).numbers_ahead(), 3);
    /// ```
    pub fn numbers_ahead(&mut self) -> usize {
        self.peek();
        let (mut count, mut is_in_number) = (0, false);
        for distance in 0..FARTHEST_LOOK {
            match self.byte_ahead(distance) {
                Some(b'0'..=b'9' | b'+' | b'-') => {
                    count += usize::from(!is_in_number);
                    is_in_number = true;
                }
                Some(byte) if !byte.is_ascii_graphic() => is_in_number = false,
                _ => break,
            }
        }
        count
    }

    /// The next token as any type that `str::parse` takes: a `String`, an `f64`, a `char`, a `u128`.
    ///
    /// ```
    /// let mut input = bfs_kit::Input::new("north 0.5 18446744073709551615".as_bytes());
    /// assert_eq!(input.read::<String>("a direction"), "north");
    /// assert_eq!(input.read::<f64>("a speed"), 0.5);
    /// assert_eq!(input.read::<u64>("a seed"), u64::MAX);
    /// ```
    pub fn read<T: FromStr>(&mut self, what: &str) -> T {
        let value = Some(self.token(what)).filter(|token| !token.is_empty()).map(str::parse);
        value.and_then(Result::ok).unwrap_or_else(|| self.refusal(what).found_bytes(&self.text))
    }

    /// Refuses the input at the current line, for a rule that only the problem knows.
    pub fn refuse(&self, expected: &str, found: &str) -> ! {
        self.refusal(expected).found(found)
    }

    /// Refuses a board whose `sides` multiply to more than `cap` cells. Call it before allocating.
    pub fn cap_cells(&self, sides: &[usize], cap: usize) {
        cap_cells(self.window.line, sides, cap);
    }

    /// Ends the reading, with a warning on stderr if any text is left.
    pub fn finish(mut self) {
        self.warn_of_the_rest();
    }

    fn warn_of_the_rest(&mut self) {
        self.read_token(25);
        if !self.text.is_empty() {
            let mut warning = self.refusal("the end of the input, found ");
            warning.quote(&self.text).text(" (only a warning: the rest is ignored)").print();
        }
    }

    fn byte_ahead(&mut self, distance: usize) -> Option<u8> {
        self.window.fetch(distance + 1);
        self.window.ahead().get(distance).copied()
    }

    fn refusal(&self, expected: &str) -> Refusal {
        Refusal::new(self.window.line, expected)
    }

    /// The next token, which is empty at the end of the input.
    fn token(&mut self, what: &str) -> &str {
        self.read_token(LONGEST_TOKEN);
        match std::str::from_utf8(&self.text) {
            Ok(token) if token.len() < LONGEST_TOKEN => token,
            _ => self.refusal(what).found_bytes(&self.text),
        }
    }

    /// Puts up to `limit` bytes of the next token in `text`, which stays empty at the end of input.
    #[inline(never)]
    fn read_token(&mut self, limit: usize) {
        self.text.clear();
        self.peek();
        while let Some(byte) = self.window.peek() {
            if is_blank(byte) || self.text.len() == limit {
                break;
            }
            self.text.push(byte);
            self.window.at += 1;
        }
    }
}

fn cap_cells(line: usize, sides: &[usize], cap: usize) {
    if sides.iter().fold(1_usize, |cells, &side| cells.saturating_mul(side.max(1))) > cap {
        let mut refusal = Refusal::new(line, "at most ");
        refusal.int(cap as i64).text(" cells, found ");
        for (index, &side) in sides.iter().enumerate() {
            refusal.text(if index > 0 { " x " } else { "" }).int(side as i64);
        }
        refusal.exit();
    }
}
