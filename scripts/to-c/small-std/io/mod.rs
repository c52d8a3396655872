//! Input and output.

mod buffered;
mod error;
mod read;
mod standard;
mod write;

pub use buffered::{BufReader, BufWriter, Cursor};
pub use error::{Error, ErrorKind, Result};
pub use read::{BufRead, Bytes, Empty, Lines, Read, Split, empty, read_to_string};
pub use standard::{Stderr, StderrLock, Stdin, StdinLock, Stdout, StdoutLock};
pub use standard::{stderr, stdin, stdout};
pub use write::{Sink, Write, copy, sink};

/// The traits, for a glob import.
pub mod prelude {
    pub use super::{BufRead, Read, Seek, Write};
}

/// Nothing here can seek, but libraries implement this for their own types.
pub trait Seek {
    fn seek(&mut self, position: SeekFrom) -> Result<u64>;
}

/// Where to seek to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekFrom {
    Start(u64),
    End(i64),
    Current(i64),
}
