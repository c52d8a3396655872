//! Runs a C or C++ program again in a build with the sanitizers, which name the line of a fault.

use super::result::TestResult;
use super::stderr;
use super::suite::{Part, Test};
use super::trial::Trial;
use super::verdict::{Failure, Verdict};
use crate::common::locale::say;
use crate::problem::{Language, Submission};
use crate::process::Runner;
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// How the sanitizers and the library's own checks report memory that is not the program's.
static BAD_ACCESS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"AddressSanitizer: (\S*(buffer|container)-|\S*use-after|SEGV|negative-size)|runtime error: index |include/c\+\+/.*[Aa]ssertion .* failed";
    Regex::new(pattern).expect("the pattern is valid")
});

impl Trial<'_> {
    /// Whether the sanitizers add anything. With `--debug`, every run has them already.
    pub(super) fn has_sanitizers(&self) -> bool {
        let Submission { program, options, .. } = self.submission();
        matches!(program.language(), Some(Language::C | Language::Cpp)) && !options.debug
    }

    /// The result of the last part of a whole test, on tests that the program has passed. An error
    /// says why that could not be checked.
    pub(super) fn find_bad_index(&self, runner: &mut Runner, tests: &[Test]) -> Result<TestResult> {
        let submission = &self.submission().with_debug();
        let mut checked = Trial::new(self.suite.compiler, submission).map_err(|_| {
            anyhow!(say!("the compiler has no sanitizers", "编译器不支持这项检查（sanitizer）"))
        })?;
        // An overflow that leaves the answers right fails no program, so the run goes on after one.
        checked.build = checked
            .build
            .map(|it| it.with_variable("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"));
        let tests = tests.iter().sorted_by_key(|test| test.input.len()).collect_vec();
        let judge = |runner: &mut Runner, index| checked.judge(runner, tests[index as usize]);
        let mut results =
            runner.in_parallel(tests.len() as u64, judge, |it| bad_access(it).is_some())?;
        if let Some(report) = results.last().and_then(bad_access)
            && let Some(evidence) = results.pop().and_then(|it| it.evidence)
        {
            let test = Test { part: Part::Sanitizers, ..evidence.test };
            return Ok(TestResult::new(
                &test,
                Some(evidence.run),
                Some(Failure::new(Verdict::RuntimeError, report)),
            ));
        }
        if let Some(TestResult { name, verdict, .. }) = results.iter().find(|it| !it.has_passed()) {
            bail!(say!(
                "with the sanitizers, {name} gets {verdict}; DEBUG=1 shows why",
                "打开检查后，{name} 的结果是 {verdict}；加上 DEBUG=1 可以看到原因"
            ));
        }
        let all = Test { name: "sanitizers".into(), part: Part::Sanitizers, ..Test::default() };
        Ok(TestResult::new(&all, None, None))
    }

    /// What the sanitizers say on a test that has failed, if they stop the program.
    pub(super) fn sanitizers_report(&self, runner: &mut Runner, test: &Test) -> Option<String> {
        let submission = &self.has_sanitizers().then(|| self.submission().with_debug())?;
        // If the compiler has none, the report suggests DEBUG=1, and that says so.
        let result = Trial::new(self.suite.compiler, submission).ok()?.judge(runner, test).ok()?;
        let stderr =
            result.evidence.filter(|_| result.verdict == Verdict::RuntimeError)?.run.stderr;
        stderr::has_crash_report(&stderr).then(|| stderr::summary(&stderr))
    }
}

/// The report on the access that has ended a run, without those on overflows before it.
fn bad_access(result: &TestResult) -> Option<String> {
    let stderr = String::from_utf8_lossy(&result.evidence.as_ref()?.run.stderr);
    let found = BAD_ACCESS.find(&stderr)?;
    let start = stderr[..found.start()].rfind('\n').map_or(0, |newline| newline + 1);
    Some(stderr::summary(stderr[start..].as_bytes()))
}
