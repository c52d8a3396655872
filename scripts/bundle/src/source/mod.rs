//! Reads a crate's files into one text, as a release build would see them.

mod attributes;
mod cfg;
mod easy_ext;
mod file;
mod flatten;
mod names;
mod procedural;
mod proconio;
mod settings;
mod write_out;

pub use cfg::Configuration;
pub use easy_ext::write_out_easy_ext;
pub use file::read;
pub use flatten::{Flat, ForeignMacros, flatten};
pub use names::{features, foreign_roots, imports_macros, words};
pub use procedural::placeholders;
pub use proconio::write_out_proconio;
pub use settings::Settings;
