//! One program on one case, under `Conditions`, gives a verdict.

mod cases;
mod checker;
pub mod diagnosis;
mod difference;
mod generated;
mod generator;
mod grader;
mod interaction;
mod result;
mod stderr;
mod stress;
pub mod surplus;
mod trial;
mod verdict;
mod vetting;

pub use generated::{Generated, find_case};
pub use generator::{Generator, Recipe};
pub use grader::{Grader, output_of};
pub use result::{CaseResult, Evidence};
pub use stress::{Counterexample, Culprit, Origin, Outcome, Stress};
pub use trial::{Part, Results, Trial};
pub use verdict::{Verdict, runtime_verdict};
