//! What is stored: problems and loose files, their manifests and pairs, and the table of judges.
//! From these comes [`Conditions`], the one answer to how a judge runs a program.

pub mod addresses;
mod aliases;
mod comparison;
mod conditions;
pub mod judges;
mod kattis;
mod languages;
pub mod manifest;
mod misplaced;
mod notes;
pub mod pairs;
mod programs;
mod target;
mod workspace;

pub use comparison::Comparison;
pub use conditions::{Conditions, Layer, Overrides};
pub use languages::{LANGUAGES, Language};
pub use target::{GENERATOR, Kind, REFERENCE, SHOW, Target};
pub use workspace::{Workspace, cache_folder};
