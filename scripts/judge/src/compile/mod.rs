//! Turns a source file in any language into an executable.
//!
//! A build is found by the content of its sources, and not by their dates. None is shared with a command that
//! may replace it, because each is put in the cache whole, under a name of its own.

mod build;
pub mod c;
mod cache;
pub mod cargo;
mod compiler;
pub mod crates;
mod features;
mod folder;
mod freshness;
mod glossary;
mod java;
mod mistake;
mod overlay;
mod package;
mod python;
mod rust;
mod source_file;
pub mod wrapper;

pub use build::{Build, NarrowLong};
pub use cache::Cache;
pub use compiler::Compiler;
pub use package::Package;
