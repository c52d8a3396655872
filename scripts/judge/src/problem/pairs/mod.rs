//! Test pairs on disk.

mod contents;
mod finding;

pub use contents::{add, read};
pub use finding::{Pair, beside, in_folder, is_source};
