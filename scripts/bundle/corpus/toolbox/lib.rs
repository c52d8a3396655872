//! A second local library, of the kind that a contestant collects over the years.

pub mod numbers;

/// Everything that a solution usually wants.
pub mod prelude {
    pub use crate::numbers::{Digits, modular::Residue};
    pub use itertools::Itertools;
}

/// Only ever named inside a format string.
const UNIT: &str = "ms";

/// A duration for people.
pub fn duration(milliseconds: u64) -> String {
    format!("{milliseconds} {UNIT}")
}

/// Which features this build has.
pub fn edition() -> &'static str {
    #[cfg(feature = "deluxe")]
    return "deluxe";
    #[cfg(not(feature = "deluxe"))]
    "plain"
}

/// Called only on the judge.
pub fn judge_greeting() -> &'static str {
    "hello, judge"
}

/// Called by nothing.
pub fn in_background(work: fn()) {
    std::thread::spawn(work);
}
