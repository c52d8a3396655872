//! How a program did on one test.

use super::stderr;
use super::trial::Part;
use super::verdict::{Failure, Verdict};
use crate::common::text;
use crate::problem::pairs::Pair;
use crate::process::Run;
use serde::Serialize;
use std::path::PathBuf;

/// JSON has a failure's input if that has at most so many bytes and lines.
const SHORT_INPUT: (usize, usize) = (1000, 20);

/// An input, its answer if it has one, and the program's run on it.
pub type Attempted = (Vec<u8>, Option<Vec<u8>>, Run);

/// This is also a case of `--json`.
#[derive(Serialize)]
pub struct CaseResult {
    pub name: String,
    pub part: Part,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub detail: Option<String>,
    pub hint: Option<&'static str>,
    /// Of a failure, if it is short.
    input: Option<String>,
    /// Where the input is.
    #[serde(skip)]
    pub file: PathBuf,
    /// Of a failure, if the program has run.
    #[serde(skip)]
    pub evidence: Option<Evidence>,
    /// The end of it, for a test that passed. A failure has it in `detail`.
    #[serde(skip)]
    pub stderr: Option<String>,
}

/// A run that has failed.
pub struct Evidence {
    pub verdict: Verdict,
    pub detail: String,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
}

impl Evidence {
    pub(super) fn new((input, answer, run): Attempted, failure: &Failure) -> Self {
        let Failure { verdict, detail, .. } = failure;
        Evidence { verdict: *verdict, detail: detail.clone(), input, answer, output: run.stdout }
    }
}

impl CaseResult {
    pub(super) fn new(pair: &Pair, attempted: Option<Attempted>, failure: Option<Failure>) -> Self {
        let run = attempted.as_ref().map(|(.., run)| run);
        let passed = run.filter(|run| failure.is_none() && !run.stderr.is_empty());
        let is_short = |input: &&Vec<u8>| {
            (1..=SHORT_INPUT.0).contains(&input.len())
                && input.split_inclusive(|&it| it == b'\n').count() <= SHORT_INPUT.1
        };
        let input = attempted.as_ref().map(|(input, ..)| input).filter(|_| failure.is_some());
        CaseResult {
            name: pair.name.clone(),
            part: Part::Pairs,
            verdict: failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict),
            cpu_ms: run.map_or(0, |run| run.usage.cpu.as_millis() as u64),
            memory_kb: run.map_or(0, |run| run.usage.peak_bytes / 1024),
            hint: failure.as_ref().and_then(|failure| failure.hint),
            input: input.filter(is_short).map(|input| text::excerpt(input, SHORT_INPUT.1)),
            file: pair.input.clone(),
            stderr: passed.map(|run| stderr::summary(&run.stderr)),
            evidence: attempted
                .zip(failure.as_ref())
                .map(|(it, failure)| Evidence::new(it, failure)),
            detail: failure.map(|failure| failure.detail),
        }
    }
}
