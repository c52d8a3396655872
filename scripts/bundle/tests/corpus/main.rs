//! Bundles whole programs, and compares what they print with cargo's build of them.
//!
//! Run with `cargo test -p judge-bundle -- --include-ignored`. If `OLD_RUSTC` names a compiler,
//! every bundle must suit that one too.

mod packages;
mod programs;
mod refusals;
mod scratch;
