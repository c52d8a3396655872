//! No file can be opened. But a standing header may import these names, and a fast template may
//! reach the standard streams through their descriptors.

use crate::io::{Read, Result, Write, stderr, stdin, stdout};

/// A standard stream, by its descriptor.
#[derive(Debug)]
pub struct File(i32);

/// Has no values.
pub enum OpenOptions {}

/// Makes a value from a descriptor.
pub trait FromRawFd {
    /// # Safety
    ///
    /// Nothing can go wrong here. It is `unsafe` as its namesake is.
    unsafe fn from_raw_fd(descriptor: i32) -> Self;
}

impl FromRawFd for File {
    #[inline]
    unsafe fn from_raw_fd(descriptor: i32) -> Self {
        assert!((0..=2).contains(&descriptor));
        Self(descriptor)
    }
}

impl Read for File {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        stdin().read(buffer)
    }
}

impl Write for File {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.0 == 2 { stderr().write(bytes) } else { stdout().write(bytes) }
    }

    #[inline]
    fn flush(&mut self) -> Result<()> {
        stdout().flush()
    }
}
