//! The reading traits. No read is ever interrupted, so none is retried.

use super::{Error, Result};
use alloc_crate::{boxed::Box, string::String, vec::Vec};

/// A source of bytes.
pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    /// What `bytes` calls, so that a buffered reader can answer without a copy.
    #[doc(hidden)]
    fn next_byte(&mut self) -> Result<Option<u8>> {
        let mut byte = [0];
        Ok((self.read(&mut byte)? != 0).then_some(byte[0]))
    }

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let (before, mut chunk) = (bytes.len(), [0; 1 << 14]);
        loop {
            match self.read(&mut chunk)? {
                0 => return Ok(bytes.len() - before),
                count => bytes.extend_from_slice(&chunk[..count]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        append_text(text, |bytes| self.read_to_end(bytes))
    }

    fn read_exact(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            match self.read(buffer)? {
                0 => return Err(Error::ENDED_EARLY),
                count => buffer = &mut buffer[count..],
            }
        }
        Ok(())
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

/// A source of bytes that lends its buffer.
pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;
    fn consume(&mut self, count: usize);

    fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let before = bytes.len();
        loop {
            let ready = self.fill_buf()?;
            let found = ready.iter().position(|&byte| byte == delimiter);
            let count = found.map_or(ready.len(), |index| index + 1);
            bytes.extend_from_slice(&ready[..count]);
            self.consume(count);
            if found.is_some() || count == 0 {
                return Ok(bytes.len() - before);
            }
        }
    }

    fn read_line(&mut self, line: &mut String) -> Result<usize> {
        append_text(line, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }

    fn split(self, delimiter: u8) -> Split<Self>
    where
        Self: Sized,
    {
        Split(self, delimiter)
    }
}

/// Lets `append` add bytes to `text`, and takes them back unless they are UTF-8.
fn append_text(
    text: &mut String,
    append: impl FnOnce(&mut Vec<u8>) -> Result<usize>,
) -> Result<usize> {
    let before = text.len();
    // SAFETY: what is not UTF-8 is cut off again below, and a panic in between ends the program.
    let bytes = unsafe { text.as_mut_vec() };
    let result = append(bytes);
    if core::str::from_utf8(&bytes[before..]).is_err() {
        bytes.truncate(before);
        return Err(Error::NOT_UTF8);
    }
    result
}

/// Reads all that is left.
pub fn read_to_string(mut reader: impl Read) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text)?;
    Ok(text)
}

/// `Read::read`, for a reader that has a buffer.
pub(super) fn read_buffered(reader: &mut impl BufRead, buffer: &mut [u8]) -> Result<usize> {
    let count = reader.fill_buf()?.read(buffer)?;
    reader.consume(count);
    Ok(count)
}

/// `Read::next_byte`, for a reader that has a buffer.
pub(super) fn next_buffered(reader: &mut impl BufRead) -> Result<Option<u8>> {
    let byte = reader.fill_buf()?.first().copied();
    reader.consume(byte.is_some().into());
    Ok(byte)
}

/// The bytes of a reader.
pub struct Bytes<R>(R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        self.0.next_byte().transpose()
    }
}

/// The lines of a reader, without their line ends.
pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        match self.0.read_line(&mut line) {
            Ok(0) => None,
            Ok(_) => {
                if let [kept @ .., b'\r', b'\n'] | [kept @ .., b'\n'] = line.as_bytes() {
                    line.truncate(kept.len());
                }
                Some(Ok(line))
            }
            Err(error) => Some(Err(error)),
        }
    }
}

/// The pieces of a reader between delimiters.
pub struct Split<R>(R, u8);

impl<R: BufRead> Iterator for Split<R> {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        let mut piece = Vec::new();
        match self.0.read_until(self.1, &mut piece) {
            Ok(0) => None,
            Ok(_) => {
                piece.pop_if(|last| *last == self.1);
                Some(Ok(piece))
            }
            Err(error) => Some(Err(error)),
        }
    }
}

/// A reader with nothing in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Empty;

/// Makes a reader with nothing in it.
pub const fn empty() -> Empty {
    Empty
}

impl Read for Empty {
    fn read(&mut self, _: &mut [u8]) -> Result<usize> {
        Ok(0)
    }
}

impl BufRead for Empty {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(&[])
    }

    fn consume(&mut self, _: usize) {}
}

impl Read for &[u8] {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self[..count]);
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for &[u8] {
    #[inline]
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

macro_rules! read_through {
    ($($pointer:ty),*) => {$(
        impl<R: Read + ?Sized> Read for $pointer {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { R::read(self, buffer) }
            fn next_byte(&mut self) -> Result<Option<u8>> { R::next_byte(self) }
        }

        impl<R: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> { R::fill_buf(self) }
            fn consume(&mut self, count: usize) { R::consume(self, count) }
        }
    )*};
}

read_through!(&mut R, Box<R>);
