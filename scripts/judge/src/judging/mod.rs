//! One program on one case, under `Conditions`, gives a verdict.

mod checker;
mod difference;
mod generator;
mod grader;
mod interaction;
mod stderr;
mod stress;
mod verdict;
mod vetting;

pub use generator::{Generator, Recipe};
pub use grader::{CaseResult, Grader, output_of};
pub use stress::{Counterexample, Culprit, Origin, Outcome, Stress};
pub use verdict::{Verdict, runtime_verdict};
