//! Turns a source file in any language into an executable.
//!
//! No build is ever stale, because freshness goes by content. None is shared with a command that
//! may replace it, because each is put in the cache whole, under a name of its own.

mod advice;
mod binary;
pub mod c;
mod cache;
mod candidate;
pub mod cargo;
mod compiler;
pub mod crates;
mod editions;
mod folder;
mod freshness;
mod java;
mod loose;
mod manifest;
mod package;
mod python;

pub use cache::Cache;
pub use candidate::Candidate;
pub use compiler::Compiler;
pub use package::{Contents, Package};
