//! Ends a test whose result nobody waits for any more.

use crate::common::messages::warn;
use anyhow::{Result, ensure};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A flag that one thread sets and the runners of another check. Its clones share the flag.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

/// The error that a cancelled run ends with.
#[derive(Debug)]
pub struct Cancelled;

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        ensure!(!self.0.load(Relaxed), Cancelled);
        Ok(())
    }
}

/// This is for a step that a test can do without. Any error but a cancellation becomes a warning.
pub fn or_warning<T: Default>(outcome: Result<T>, consequence: &str) -> Result<T> {
    match outcome {
        Err(error) if !error.is::<Cancelled>() => {
            warn(format!("{consequence}: {error:#}"));
            Ok(T::default())
        }
        outcome => outcome,
    }
}

impl fmt::Display for Cancelled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("cancelled")
    }
}

impl std::error::Error for Cancelled {}
