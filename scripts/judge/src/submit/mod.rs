//! Makes the one file that a judge takes, and checks it.

pub mod checks;
pub mod export;
mod oversize;
mod trial_build;
