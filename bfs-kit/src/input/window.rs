//! The bytes under [`Input`](super::Input): a fixed window on the stream, its spaces and its lines.

use super::refusal::Refusal;
use std::io::{ErrorKind, Read};

const SIZE: usize = 1 << 16;

pub(super) struct Window<R> {
    source: R,
    bytes: Vec<u8>,
    /// The next byte to read.
    pub at: usize,
    /// The line of that byte, from 1.
    pub line: usize,
    exhausted: bool,
}

/// Spaces, tabs, line ends, and the Ctrl-Z that ends a DOS file.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl<R: Read> Window<R> {
    pub fn new(source: R) -> Self {
        Window { source, bytes: Vec::new(), at: 0, line: 1, exhausted: false }
    }

    /// What is already in memory, untidied. Fast paths look here and leave the rest to `peek`.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        self.bytes.get(self.at..).unwrap_or(&[])
    }

    /// The next `count` bytes of [`ahead`](Self::ahead), if it has that many.
    #[inline]
    pub fn next(&self, count: usize) -> Option<&[u8]> {
        self.bytes.get(self.at..self.at.wrapping_add(count))
    }

    /// Moves past so many bytes of one line, and returns them.
    #[cfg(feature = "proconio")]
    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        self.at += count;
        &self.bytes[self.at - count..self.at]
    }

    /// Moves past so many bytes, with so many line ends among them.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.at += bytes;
        self.line += lines;
    }

    /// The next byte. A Unicode space or a byte-order mark comes as one plain space.
    #[inline(never)]
    pub fn peek(&mut self) -> Option<u8> {
        self.fetch(1);
        if *self.ahead().first()? >= 0x80 {
            self.fetch(3);
            match self.ahead() {
                [0xc2, 0xa0, ..] => self.at += 1,
                [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..]
                | [0xe3, 0x80, 0x80, ..]
                | [0xef, 0xbb, 0xbf, ..] => self.at += 2,
                _ => return Some(self.bytes[self.at]),
            }
            self.bytes[self.at] = b' ';
        }
        Some(self.bytes[self.at])
    }

    /// Moves to the next byte that is not blank, and returns it.
    #[inline]
    pub fn skip_blanks(&mut self) -> Option<u8> {
        if let Some(&[gap @ (b' ' | b'\n'), next @ b'!'..=b'~']) = self.next(2) {
            self.skip(1, usize::from(gap == b'\n'));
            return Some(next);
        }
        self.skip_any_blanks()
    }

    #[inline(never)]
    fn skip_any_blanks(&mut self) -> Option<u8> {
        let mut previous = 0;
        loop {
            let byte = self.peek()?;
            if !is_blank(byte) {
                return Some(byte);
            }
            self.skip(1, usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r')));
            previous = byte;
        }
    }

    /// Reads until `count` bytes are ahead or the stream ends.
    #[inline]
    pub fn fetch(&mut self, count: usize) {
        while self.ahead().len() < count && !self.exhausted {
            self.refill();
        }
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        // Someone who types the cases sees each answer before the program waits for the next.
        crate::output::flush();
        let kept = self.ahead().len();
        self.bytes.copy_within(self.at.., 0);
        self.bytes.resize(SIZE, 0);
        self.at = 0;
        let count = loop {
            match self.source.read(&mut self.bytes[kept..]) {
                Ok(count) => break count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => Refusal::new(self.line, "more input").found("that it cannot be read"),
            }
        };
        self.bytes.truncate(kept + count);
        self.exhausted = count == 0;
    }
}
