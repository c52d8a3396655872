//! I/O errors, kept small: they have nothing to drop.

use alloc_crate::{boxed::Box, string::ToString};
use core::{error, fmt};

/// The result of reading or writing.
pub type Result<T> = core::result::Result<T, Error>;

/// The kinds of error that a program without files can meet or is likely to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    NotFound,
    BrokenPipe,
    WouldBlock,
    InvalidInput,
    InvalidData,
    WriteZero,
    Interrupted,
    Unsupported,
    UnexpectedEof,
    OutOfMemory,
    Other,
}

/// A kind and a message.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: &'static str,
}

type Cause = Box<dyn error::Error + Send + Sync>;

impl Error {
    pub(super) const NOT_UTF8: Self =
        Self { kind: ErrorKind::InvalidData, message: "stream did not contain valid UTF-8" };
    pub(super) const ENDED_EARLY: Self =
        Self { kind: ErrorKind::UnexpectedEof, message: "failed to fill whole buffer" };
    pub(super) const FULL: Self =
        Self { kind: ErrorKind::WriteZero, message: "failed to write whole buffer" };

    /// Keeps only the text of the cause, and never frees it.
    pub fn new(kind: ErrorKind, cause: impl Into<Cause>) -> Self {
        let message = cause.into().to_string().leak();
        Self { kind, message }
    }

    pub fn other(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::Other, cause)
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        let message = "input or output failed";
        Self { kind, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message)
    }
}

impl error::Error for Error {}
