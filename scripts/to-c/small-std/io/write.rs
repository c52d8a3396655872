//! The writing trait.

use super::{Error, Read, Result};
use alloc_crate::{boxed::Box, vec::Vec};
use core::{fmt, mem};

/// A place for bytes to go.
pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match self.write(bytes)? {
                0 => return Err(Error::FULL),
                count => bytes = &bytes[count..],
            }
        }
        Ok(())
    }

    fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        if let Some(text) = arguments.as_str() {
            return self.write_all(text.as_bytes());
        }
        let mut adapter = TextAdapter(self, Ok(()));
        let formatted = fmt::write(&mut adapter, arguments);
        assert!(formatted.is_ok() || adapter.1.is_err());
        adapter.1
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

/// Lets `fmt` write to a writer, and keeps the error that `fmt` has no room for.
struct TextAdapter<'a, W: ?Sized>(&'a mut W, Result<()>);

impl<W: Write + ?Sized> fmt::Write for TextAdapter<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_all(text.as_bytes()).map_err(|error| {
            self.1 = Err(error);
            fmt::Error
        })
    }
}

/// Writes all that is left in `reader`.
pub fn copy(reader: &mut (impl Read + ?Sized), writer: &mut (impl Write + ?Sized)) -> Result<u64> {
    let (mut total, mut chunk) = (0, [0; 1 << 14]);
    loop {
        let count = reader.read(&mut chunk)?;
        if count == 0 {
            return Ok(total);
        }
        writer.write_all(&chunk[..count])?;
        total += count as u64;
    }
}

/// A writer that keeps nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sink;

/// Makes a writer that keeps nothing.
pub const fn sink() -> Sink {
    Sink
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

impl Write for Vec<u8> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

impl Write for &mut [u8] {
    #[inline]
    fn write(&mut self, mut bytes: &[u8]) -> Result<usize> {
        let count = bytes.read(self)?;
        *self = &mut mem::take(self)[count..];
        Ok(count)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

macro_rules! write_through {
    ($($pointer:ty),*) => {$(
        impl<W: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> { W::write(self, bytes) }
            fn write_all(&mut self, bytes: &[u8]) -> Result<()> { W::write_all(self, bytes) }
            fn flush(&mut self) -> Result<()> { W::flush(self) }
        }
    )*};
}

write_through!(&mut W, Box<W>);
