//! Readers and writers that hold bytes in memory.

use super::read::{next_buffered, read_buffered};
use super::{BufRead, Read, Result, Write};
use alloc_crate::{vec, vec::Vec};
use core::ops::Range;

const DEFAULT_CAPACITY: usize = 1 << 13;

/// Reads in large pieces.
#[derive(Debug)]
pub struct BufReader<R> {
    reader: R,
    buffer: Vec<u8>,
    unread: Range<usize>,
}

impl<R: Read> BufReader<R> {
    pub fn new(reader: R) -> Self {
        Self::with_capacity(DEFAULT_CAPACITY, reader)
    }

    pub fn with_capacity(capacity: usize, reader: R) -> Self {
        Self { reader, buffer: vec![0; capacity.max(1)], unread: 0..0 }
    }

    pub fn buffer(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    pub fn get_ref(&self) -> &R {
        &self.reader
    }

    pub fn get_mut(&mut self) -> &mut R {
        &mut self.reader
    }

    pub fn into_inner(self) -> R {
        self.reader
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        read_buffered(self, buffer)
    }

    fn next_byte(&mut self) -> Result<Option<u8>> {
        next_buffered(self)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.unread.is_empty() {
            self.unread = 0..self.reader.read(&mut self.buffer)?;
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, count: usize) {
        self.unread.start += count.min(self.unread.len());
    }
}

/// Writes in large pieces, and when it is dropped.
#[derive(Debug)]
pub struct BufWriter<W: Write> {
    writer: W,
    buffer: Vec<u8>,
}

impl<W: Write> BufWriter<W> {
    pub fn new(writer: W) -> Self {
        Self::with_capacity(DEFAULT_CAPACITY, writer)
    }

    pub fn with_capacity(capacity: usize, writer: W) -> Self {
        let buffer = Vec::with_capacity(capacity);
        Self { writer, buffer }
    }

    pub fn buffer(&self) -> &[u8] {
        &self.buffer
    }

    pub fn get_ref(&self) -> &W {
        &self.writer
    }

    pub fn get_mut(&mut self) -> &mut W {
        &mut self.writer
    }

    fn pass_on(&mut self) -> Result<()> {
        let result = self.writer.write_all(&self.buffer);
        self.buffer.clear();
        result
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        if bytes.len() > self.buffer.capacity() - self.buffer.len() {
            self.pass_on()?;
            return self.writer.write_all(bytes);
        }
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.pass_on()?;
        self.writer.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.pass_on();
    }
}

/// Reads from bytes that are already in memory.
#[derive(Clone, Debug, Default)]
pub struct Cursor<T> {
    bytes: T,
    position: usize,
}

impl<T> Cursor<T> {
    pub const fn new(bytes: T) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn into_inner(self) -> T {
        self.bytes
    }
}

impl<T: AsRef<[u8]>> Read for Cursor<T> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        read_buffered(self, buffer)
    }
}

impl<T: AsRef<[u8]>> BufRead for Cursor<T> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self.bytes.as_ref().get(self.position..).unwrap_or(&[]))
    }

    fn consume(&mut self, count: usize) {
        self.position += count;
    }
}
