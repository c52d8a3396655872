//! One program's results on one problem.

use super::result::TestResult;
use crate::problem::Submission;
use serde::{Serialize, Serializer};

/// This is also a problem of `--json`.
#[derive(Default, Serialize)]
pub struct Report {
    pub name: String,
    /// The file under test, from the checkout's root if it is in there.
    pub program: Option<String>,
    pub title: String,
    pub judge: Option<&'static str>,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    /// Why it could not be tested, or why the judge would not compile it.
    #[serde(serialize_with = "as_text")]
    pub error: Option<anyhow::Error>,
    pub cases: Vec<TestResult>,
    /// What its compiler has said.
    pub warnings: Vec<String>,
    /// The pairs that it was spared.
    pub left_out: Vec<String>,
    /// How many tests of the last part were not run, because of a failure in that part.
    pub not_run: usize,
    /// Each says what was not checked, and why.
    pub notes: Vec<String>,
}

impl Report {
    pub(super) fn new(submission: &Submission) -> Self {
        let Submission { problem, conditions, .. } = submission;
        Report {
            name: problem.name.clone(),
            program: Some(submission.relative_path().display().to_string()),
            title: problem.settings.title.clone(),
            judge: conditions.judge.map(|judge| judge.name.as_str()),
            time_limit_ms: conditions.limits.time_ms,
            memory_limit_mb: conditions.limits.memory_mb,
            ..Report::default()
        }
    }

    /// The report on a problem that could not be tested at all.
    pub fn of_error(name: &str, error: anyhow::Error) -> Self {
        Report { name: name.into(), error: Some(error), ..Report::default() }
    }

    pub fn failures(&self) -> impl Iterator<Item = &TestResult> {
        self.cases.iter().filter(|case| !case.has_passed())
    }

    pub fn first_failure(&self) -> Option<&TestResult> {
        self.failures().next()
    }

    /// The failure with the shortest input, which is the easiest to follow by hand.
    pub fn smallest_failure(&self) -> Option<&TestResult> {
        let size =
            |it: &&TestResult| it.evidence.as_ref().map_or(usize::MAX, |it| it.test.input.len());
        self.failures().min_by_key(size)
    }

    pub fn has_passed(&self) -> bool {
        self.error.is_none() && self.first_failure().is_none()
    }
}

fn as_text<S: Serializer>(error: &Option<anyhow::Error>, to: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(|error| format!("{error:#}")).serialize(to)
}
