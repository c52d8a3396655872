//! The standard streams. C buffers the output and ends the program if it fails, so writing gives no
//! errors, and the optimiser drops the code that would handle one.

use super::read::{next_buffered, read_buffered};
use super::{BufRead, ErrorKind, Lines, Read, Result, Write};
use crate::host::{STDERR, STDOUT, host_flush, host_read, host_write};
use alloc_crate::string::String;
use core::{fmt, marker::PhantomData, slice};

const CAPACITY: usize = 1 << 14;
/// Smaller reads go through the buffer, since each call of the host is a system call.
const WORTH_A_CALL: usize = 1 << 12;

// The buffer that `BufRead` lends. A program that only reads large blocks never fills it, and separate
// statics let the optimiser see that.
static mut BUFFER: [u8; CAPACITY] = [0; CAPACITY];
static mut UNREAD_END: usize = 0;
static mut UNREAD_COUNT: usize = 0;

/// Standard input.
#[derive(Debug)]
pub struct Stdin(());

/// Standard input, with its buffer on loan.
#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

/// Gives standard input.
pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    #[inline]
    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

macro_rules! read_through_lock {
    ($($handle:ty),*) => {$(
        impl Read for $handle {
            #[inline]
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> { self.lock().read(buffer) }
            #[inline]
            fn next_byte(&mut self) -> Result<Option<u8>> { self.lock().next_byte() }
        }
    )*};
}

read_through_lock!(Stdin, &Stdin);

#[inline]
fn read_unbuffered(buffer: &mut [u8]) -> Result<usize> {
    // SAFETY: the host stays inside the buffer.
    match unsafe { host_read(buffer.as_mut_ptr(), buffer.len()) } {
        u32::MAX => Err(ErrorKind::Other.into()),
        count => Ok(count as usize),
    }
}

impl Read for StdinLock<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // SAFETY: there is one thread.
        match unsafe { UNREAD_COUNT } {
            0 if buffer.len() >= WORTH_A_CALL => read_unbuffered(buffer),
            _ => read_buffered(self, buffer),
        }
    }

    #[inline]
    fn next_byte(&mut self) -> Result<Option<u8>> {
        next_buffered(self)
    }
}

impl BufRead for StdinLock<'_> {
    #[inline]
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let buffer = (&raw mut BUFFER).cast::<u8>();
        // SAFETY: a program that held two locks would hang natively, so this is the only loan.
        unsafe {
            if UNREAD_COUNT == 0 {
                UNREAD_END = read_unbuffered(slice::from_raw_parts_mut(buffer, CAPACITY))?;
                UNREAD_COUNT = UNREAD_END;
            }
            let unread = buffer.add(UNREAD_END - UNREAD_COUNT);
            Ok(slice::from_raw_parts(unread, UNREAD_COUNT))
        }
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        // SAFETY: there is one thread.
        unsafe { UNREAD_COUNT = UNREAD_COUNT.saturating_sub(count) }
    }
}

/// One type for both output streams, so that a program has one copy of the code behind them.
struct Stream(u32);

impl Stream {
    #[inline]
    fn put(&self, bytes: &[u8]) {
        // SAFETY: the host stays inside the slice.
        unsafe { host_write(self.0, bytes.as_ptr(), bytes.len()) }
    }

    /// Inlined so that plain text does not bring in the formatting code.
    #[inline(always)]
    fn print(mut self, arguments: fmt::Arguments, ending: &str) {
        match arguments.as_str() {
            Some(text) => self.put(text.as_bytes()),
            None => assert!(fmt::write(&mut self, arguments).is_ok()),
        }
        if !ending.is_empty() {
            self.put(ending.as_bytes());
        }
    }
}

impl fmt::Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes());
        Ok(())
    }
}

macro_rules! output_stream {
    ($function:ident, $handle:ident, $lock:ident, $number:ident) => {
        /// An output stream.
        #[derive(Debug)]
        pub struct $handle(());

        /// An output stream. With one thread, locking it does nothing.
        #[derive(Debug)]
        pub struct $lock<'a>(PhantomData<&'a ()>);

        /// Gives the stream.
        pub fn $function() -> $handle {
            $handle(())
        }

        impl $handle {
            pub fn lock(&self) -> $lock<'static> {
                $lock(PhantomData)
            }

            /// What the print macros call.
            #[doc(hidden)]
            #[inline(always)]
            pub fn print(&self, arguments: fmt::Arguments, ending: &str) {
                Stream($number).print(arguments, ending);
            }
        }

        output_stream!(@write $number: $handle, &$handle, $lock<'_>);
    };
    (@write $number:ident: $($writer:ty),*) => {$(
        impl Write for $writer {
            #[inline]
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            #[inline]
            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                Stream($number).put(bytes);
                Ok(())
            }

            #[inline(always)]
            fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
                Stream($number).print(arguments, "");
                Ok(())
            }

            #[inline]
            fn flush(&mut self) -> Result<()> {
                host_flush();
                Ok(())
            }
        }
    )*};
}

output_stream!(stdout, Stdout, StdoutLock, STDOUT);
output_stream!(stderr, Stderr, StderrLock, STDERR);
