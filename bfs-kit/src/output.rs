//! Buffered standard output with fast integers.

use crate::bits::EACH;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::ops::{Deref, DerefMut};

thread_local! {
    // Not a field of `Output`, so that a refusal can still print the answers before it.
    static PENDING: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Standard output, buffered.
///
/// What it holds is written when it is dropped, when [`Input`](crate::Input) waits for more or
/// refuses, and whenever it grows large. Text from `println!` can overtake it, so use
/// `writeln!(output, ...)` beside it. If the reader has gone away, the program ends quietly.
///
/// ```
/// use bfs_kit::Output;
///
/// let mut output = Output::stdout();
/// output.text("Case ").int(1).text(": ").int(-1).end_line();
/// output.ints(&[0, 3, 2]).end_line();
/// ```
pub struct Output(());

impl Output {
    /// The output of this thread.
    pub fn stdout() -> Self {
        Output(())
    }

    /// Adds a string or bytes.
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        append(|pending| pending.extend_from_slice(text.as_ref()));
        self
    }

    /// Adds an integer of any type up to 64 bits.
    ///
    /// # Panics
    ///
    /// On a 128-bit value that does not fit in 64. `write!` takes those.
    #[track_caller]
    pub fn int(&mut self, value: impl Copy + TryInto<u64> + TryInto<i64>) -> &mut Self {
        self.ints(&[value])
    }

    /// Adds integers as [`int`](Self::int) does, with single spaces between them.
    #[track_caller]
    pub fn ints(&mut self, values: &[impl Copy + TryInto<u64> + TryInto<i64>]) -> &mut Self {
        let fits = |&value| {
            TryInto::<u64>::try_into(value).is_ok() || TryInto::<i64>::try_into(value).is_ok()
        };
        assert!(values.iter().all(fits), "an integer beyond 64 bits: use write! for it");
        append(|pending| {
            for (index, &value) in values.iter().enumerate() {
                if index > 0 {
                    pending.push(b' ');
                }
                push_int(pending, value);
            }
        });
        self
    }

    /// Ends the line.
    pub fn end_line(&mut self) {
        self.text("\n");
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        flush();
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        flush();
    }
}

/// An [`Output`] on which `write!` and `writeln!` need no import, and give no result to check.
pub struct Printer(pub(crate) Output);

impl Printer {
    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(&mut Pending, text).unwrap_or_else(|_| panic!("a value cannot be formatted"));
    }
}

impl Deref for Printer {
    type Target = Output;

    fn deref(&self) -> &Output {
        &self.0
    }
}

impl DerefMut for Printer {
    fn deref_mut(&mut self) -> &mut Output {
        &mut self.0
    }
}

struct Pending;

impl fmt::Write for Pending {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        append(|pending| pending.extend_from_slice(text.as_bytes()));
        Ok(())
    }
}

fn append(add: impl FnOnce(&mut Vec<u8>)) {
    let size = PENDING.with(|pending| {
        let mut pending = pending.borrow_mut();
        add(&mut pending);
        pending.len()
    });
    if size >= 1 << 15 {
        flush();
    }
}

#[inline(never)]
pub(crate) fn flush() {
    let mut bytes = PENDING.with(RefCell::take);
    let mut stdout = io::stdout();
    if let Err(error) = stdout.write_all(&bytes).and_then(|()| stdout.flush()) {
        if error.kind() == ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
        let _ = io::stderr().write_all(b"cannot write the output\n");
        std::process::exit(1);
    }
    bytes.clear();
    PENDING.with(|pending| pending.replace(bytes));
}

#[inline]
pub(crate) fn push_int(text: &mut Vec<u8>, value: impl Copy + TryInto<u64> + TryInto<i64>) {
    match (value.try_into(), value.try_into()) {
        (Ok(small @ 0..=999), _) => {
            let digits = (small / 100) | (small / 10 % 10) << 8 | (small % 10) << 16;
            push_word(text, digits, usize::from(small < 10) + usize::from(small < 100), 3);
        }
        (Ok(natural), _) => push_digits(text, natural, 1),
        (_, negative) => {
            text.push(b'-');
            push_digits(text, negative.map_or(0, i64::unsigned_abs), 1);
        }
    }
}

/// Writes `value` with at least `width` digits, eight at a time and without a loop.
fn push_digits(text: &mut Vec<u8>, mut value: u64, mut width: usize) {
    if value >= 100_000_000 {
        push_digits(text, value / 100_000_000, 1);
        (value, width) = (value % 100_000_000, 8);
    }
    // Split into two halves of four digits, four of two, eight of one. The products divide.
    let fours = (value / 10_000) | ((value % 10_000) << 32);
    let hundreds = (fours.wrapping_mul(10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | fours.wrapping_sub(100 * hundreds) << 16;
    let tens = (twos.wrapping_mul(103) >> 10) & 0x000f_000f_000f_000f;
    let digits = tens | twos.wrapping_sub(10 * tens) << 8;

    push_word(text, digits, (digits.trailing_zeros() as usize / 8).min(8 - width), 8);
}

/// Writes the digits `from..to` of a word that holds one in each byte.
#[inline]
fn push_word(text: &mut Vec<u8>, digits: u64, from: usize, to: usize) {
    let length = text.len() + to - from;
    text.extend_from_slice(&((digits | (0x30 * EACH)) >> (8 * from)).to_le_bytes());
    text.truncate(length);
}

#[cfg(test)]
mod tests {
    use super::push_int;

    fn written(value: impl Copy + TryInto<u64> + TryInto<i64>) -> String {
        let mut text = Vec::new();
        push_int(&mut text, value);
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn integers_of_every_length_are_written_as_std_writes_them() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = (0..50_000).map(|_| rng.i64(..) >> rng.u32(..64));
        let round = (0..19).flat_map(|power| [10_i64.pow(power) - 1, 10_i64.pow(power)]);
        for value in random.chain(round).chain(0..=10_000).chain([i64::MIN, i64::MAX]) {
            assert_eq!(written(value), value.to_string());
        }
        assert_eq!(written(u64::MAX), u64::MAX.to_string());
    }
}
