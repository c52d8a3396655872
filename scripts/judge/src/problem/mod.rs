//! What is stored: problems and loose files, their manifests and pairs, and the table of judges.
//! A problem and a program make a [`Submission`], which has the [`Conditions`] to judge it under.

pub mod addresses;
mod aliases;
mod binary;
mod choice;
mod comparison;
mod compete;
mod conditions;
mod definition;
pub mod judges;
mod kattis;
mod languages;
mod loose;
pub mod manifest;
mod misplaced;
mod notes;
pub mod pairs;
mod program;
mod project;
mod submission;
mod verification;
mod workspace;

pub use binary::{Binary, Features};
pub use choice::current_target;
pub use comparison::Comparison;
pub use conditions::{Building, Checking, Conditions, Doubts, Jvm, Options, Purpose};
pub use definition::{GENERATOR, Problem, REFERENCE, SHOW};
pub use languages::{LANGUAGES, Language, LanguageInfo};
pub use loose::{LooseFile, SETTINGS, file_of};
pub use program::{Program, Role};
pub use project::Project;
pub use submission::Submission;
pub use workspace::{Workspace, cache_folder};
