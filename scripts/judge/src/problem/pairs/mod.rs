//! Test pairs on disk.

mod contents;
mod finding;
mod origin;
mod saving;

pub use contents::{decoded, read};
pub use finding::{
    Found, Pair, beside, files_that_matter, in_folder, is_source, matters, with_input,
};
pub use origin::Origin;
pub use saving::NewPair;
