//! Reads a crate's files into one text, as a release build would see them.

mod cfg;
mod file;
mod flatten;
mod procedural;

pub use file::read;
pub use flatten::{Settings, flatten};
pub use procedural::placeholders;
