//! Makes the one file that a judge takes, and checks it.

pub mod checks;
pub mod export;
mod trial_build;
