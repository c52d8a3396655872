//! Reads a crate's files into one text, as a release build would see them.

mod attributes;
mod cfg;
mod file;
mod flatten;
mod names;
mod procedural;
mod proconio;
mod settings;

pub use cfg::Configuration;
pub use file::read;
pub use flatten::{Flat, ForeignMacros, flatten};
pub use names::{foreign_roots, imports_macros, words};
pub use procedural::placeholders;
pub use proconio::write_out_proconio;
pub use settings::Settings;
