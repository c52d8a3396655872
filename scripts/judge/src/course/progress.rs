//! Which of a learner's files pass. The cache only saves running the same tests again.

use crate::common::files;
use crate::compile::{Cache, Compiler};
use crate::judging::{Scope, Trial};
use crate::problem::Submission;
use crate::process::{Runner, TOOL};
use anyhow::Result;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Unlike builds, its records are kept however long they go unused.
#[derive(Clone)]
pub struct Progress {
    folder: PathBuf,
}

/// The last verdict on a file.
#[derive(Deserialize, Serialize)]
struct Record {
    /// A digest of the file alone, which is quick to compare.
    text: String,
    /// A digest of all that decided the verdict. It is empty if the file did not compile.
    key: String,
    has_passed: bool,
}

impl Progress {
    pub(super) fn new(cache: &Cache) -> Self {
        Progress { folder: cache.path("progress") }
    }

    /// A guess that builds and runs nothing. A file that was never tested here, as in a new clone,
    /// is taken to pass.
    pub fn seems_to_pass(&self, file: &Path) -> bool {
        self.read(file).is_none_or(|record| record.has_passed && record.text == digest_of(file))
    }

    /// Builds the file, and tests it unless it has passed with the same build and the same tests.
    pub fn passes(&self, runner: &mut Runner, submission: &Submission) -> Result<bool> {
        let (compiler, file) = (&Compiler::default(), &submission.program.file);
        let old = self.read(file).filter(|record| record.has_passed);
        let passes = self.record(compiler, submission, |trial| {
            let is_known = old.is_some_and(|record| record.key == key_of(trial));
            Ok(is_known || trial.run(runner, Scope::UntilFailure, &mut |_| {})?.has_passed())
        });
        runner.cancellation.check().map(|()| passes.unwrap_or(false))
    }

    /// Builds the file, asks `test` whether it passes, and keeps the answer.
    pub fn record(
        &self,
        compiler: &Compiler,
        submission: &Submission,
        test: impl FnOnce(&Trial) -> Result<bool>,
    ) -> Result<bool> {
        let file = &submission.program.file;
        let text = digest_of(file);
        let write = |key, has_passed| {
            files::generate(
                &self.path(file),
                serde_json::to_vec(&Record { text: text.clone(), key, has_passed })?,
            )
        };
        let trial =
            Trial::new(compiler, submission).inspect_err(|_| _ = write(String::new(), false))?;
        let key = key_of(&trial);
        let has_passed = test(&trial)?;
        write(key, has_passed).map(|()| has_passed)
    }

    fn read(&self, file: &Path) -> Option<Record> {
        serde_json::from_slice(&std::fs::read(self.path(file)).ok()?).ok()
    }

    fn path(&self, file: &Path) -> PathBuf {
        self.folder.join(files::digest(file))
    }
}

fn digest_of(file: &Path) -> String {
    files::digest(std::fs::read(file).ok())
}

/// It covers the build with its headers, the lesson's tests, and this tool's rules.
fn key_of(trial: &Trial) -> String {
    let problem = &trial.submission().problem;
    let saved = files::list(&problem.stress_folder(), usize::MAX).unwrap_or_default();
    let tests = chain!(problem.files(), saved).sorted().map(|file| digest_of(&file)).collect_vec();
    let tool = TOOL.metadata().and_then(|about| about.modified()).ok();
    files::digest((trial.build.executable.digest(), tests, tool))
}
