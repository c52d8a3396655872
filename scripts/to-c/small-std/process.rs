//! Ending the program.

use crate::{host, thread};
use core::{convert::Infallible, fmt::Debug};

/// Flushes standard output and ends the program.
pub fn exit(status: i32) -> ! {
    thread::local::drop_values();
    host::host_exit(status)
}

/// Ends the program as a panic does.
pub fn abort() -> ! {
    host::trap()
}

/// The status that `main` returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> Self {
        Self(status)
    }
}

/// What `main` may return.
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl Termination for Infallible {
    fn report(self) -> ExitCode {
        match self {}
    }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map_or_else(
            |error| {
                crate::eprintln!("Error: {error:?}");
                ExitCode::FAILURE
            },
            T::report,
        )
    }
}

/// Runs the program. The entry point that the exporter appends to it calls this.
#[doc(hidden)]
pub fn run_main<T: Termination>(main: impl FnOnce() -> T) -> ! {
    exit(main().report().0.into())
}
