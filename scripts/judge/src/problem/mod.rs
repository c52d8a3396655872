//! What is stored: problems and loose files, their manifests and pairs, and the table of judges.
//! From these comes [`Conditions`], the one answer to how a judge runs a program.

pub mod addresses;
mod aliases;
mod binary;
mod comparison;
mod compete;
mod conditions;
pub mod judges;
mod kattis;
mod languages;
mod loose;
pub mod manifest;
mod misplaced;
mod notes;
pub mod pairs;
mod programs;
mod target;
mod workspace;

pub use binary::Binary;
pub use comparison::Comparison;
pub use conditions::{Conditions, Layer, Overrides};
pub use languages::{LANGUAGES, Language};
pub use loose::{LooseFile, SETTINGS};
pub use target::{GENERATOR, Kind, REFERENCE, SHOW, Target};
pub use workspace::{Workspace, cache_folder};
