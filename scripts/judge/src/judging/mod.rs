//! The way from a submission to its verdict.
//!
//! A [`Suite`] is the one source of tests, and an `Oracle` the one source of answers. A [`Trial`]
//! runs the built program on them, and gives a [`Report`]. Nothing here prints a result.

mod cases;
mod checker;
mod diagnosis;
mod difference;
mod doubts;
mod file_use;
mod generated;
mod generator;
mod grader;
mod interaction;
mod mismatch;
mod oracle;
mod report;
mod result;
mod sanitizers;
mod schedule;
mod stderr;
mod stress;
mod suite;
mod trial;
mod verdict;
mod vetting;

pub use diagnosis::{Context, Diagnosis, FailingCase};
pub use generator::Recipe;
pub use grader::{Grader, output_of};
pub use mismatch::Mismatch;
pub use oracle::ReferenceFailure;
pub use report::Report;
pub use result::{Evidence, TestResult};
pub use schedule::{Event, Scope, report_on};
pub use stress::{Counterexample, Stress};
pub use suite::{Answer, Part, Suite, Test};
pub use trial::Trial;
pub use verdict::{Verdict, runtime_verdict};
