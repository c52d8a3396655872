//! How a program did on one test.

use super::stderr;
use super::suite::{Answer, Part, Test};
use super::verdict::{Failure, Verdict};
use crate::common::text;
use crate::process::Run;
use serde::Serialize;

/// JSON has a failure's input if that has at most so many bytes and lines.
const SHORT_INPUT_BYTES: usize = 1000;
const SHORT_INPUT_LINES: usize = 20;

/// This is also a case of `--json`.
#[derive(Serialize)]
pub struct TestResult {
    pub name: String,
    pub part: Part,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub detail: Option<String>,
    pub hint: Option<&'static str>,
    /// A failure's input, if it is short.
    input: Option<String>,
    /// The file of a counterexample that has failed.
    pub saved_as: Option<String>,
    /// Whether its output was compared with an answer.
    #[serde(skip)]
    pub has_answer: bool,
    /// A failure has this if the program has run.
    #[serde(skip)]
    pub evidence: Option<Evidence>,
    /// The end of stderr, for a test that passed. A failure has that in `detail`.
    #[serde(skip)]
    pub stderr: Option<String>,
}

/// A test that has failed, and what the program wrote.
pub struct Evidence {
    pub test: Test,
    pub run: Run,
}

impl TestResult {
    pub(super) fn new(test: &Test, run: Option<Run>, failure: Option<Failure>) -> Self {
        let has_failed = failure.is_some();
        let is_short = (1..=SHORT_INPUT_BYTES).contains(&test.input.len())
            && test.input.split_inclusive(|&it| it == b'\n').count() <= SHORT_INPUT_LINES;
        let passed = run.as_ref().filter(|run| !has_failed && !run.stderr.is_empty());
        TestResult {
            name: test.name.clone(),
            part: test.part,
            verdict: failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict),
            cpu_ms: run.as_ref().map_or(0, |run| run.usage.cpu.as_millis() as u64),
            memory_kb: run.as_ref().map_or(0, |run| run.usage.peak_bytes / 1024),
            hint: failure.as_ref().and_then(|failure| failure.hint),
            detail: failure.map(|failure| failure.detail),
            input: (has_failed && is_short).then(|| text::excerpt(&test.input, SHORT_INPUT_LINES)),
            saved_as: test
                .file
                .as_deref()
                .filter(|_| has_failed && test.is_counterexample)
                .map(text::path),
            has_answer: matches!(test.answer, Answer::Known(_)),
            stderr: passed.map(|run| stderr::summary(&run.stderr)),
            evidence: run.filter(|_| has_failed).map(|run| Evidence { test: test.clone(), run }),
        }
    }

    pub fn is_sample(&self) -> bool {
        self.name.contains("sample")
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Right
    }
}
