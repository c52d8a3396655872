//! The right answer to an input that has none stored: the reference's, and else the solution's.

use super::grader::output_of;
use super::suite::Answer;
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{Purpose, Role, Submission};
use crate::process::{Executable, Limits, Runner};
use anyhow::{Result, anyhow};
use std::fmt;
use std::sync::OnceLock;

/// A plain reference may never end on a large input.
const LIMITS: Limits = Limits::GENEROUS.with_time(10_000);

pub struct Oracle<'a> {
    compiler: &'a Compiler,
    pub reference: Option<Executable>,
    /// The problem's solution, unless it cannot stand in. It is built when it is first needed.
    solution: Option<(Submission, OnceLock<Result<Executable>>)>,
}

/// The error for an input that the reference fails on.
#[derive(Debug)]
pub struct ReferenceFailure {
    pub test: String,
    pub input: Vec<u8>,
    pub failure: Failure,
}

impl<'a> Oracle<'a> {
    /// An interactor needs no answers, so for an interactive problem it gives none.
    pub fn new(compiler: &'a Compiler, submission: &Submission) -> Result<Self> {
        let Submission { problem, program, purpose, conditions, .. } = submission;
        let needs_answers = conditions.checking.interactor.is_none();
        let reference = submission.reference().filter(|_| needs_answers);
        let reference = reference.map(|file| compiler.helper(problem, file)).transpose()?;
        // An export is another program than its source, and a race compares the racers.
        let is_under_test = program.role == Role::Solution
            && matches!(purpose, Purpose::Test | Purpose::Stress | Purpose::Lesson);
        let solution =
            (needs_answers && !is_under_test).then(|| (submission.of_solution(), OnceLock::new()));
        Ok(Oracle { compiler, reference, solution })
    }

    pub fn answer(&self, runner: &mut Runner, test: &str, input: &[u8]) -> Result<Answer> {
        match unless_too_slow(self.by_reference(runner, test, input))? {
            Some(answer) => Ok(Answer::Known(answer)),
            None => self.by_solution(runner, input),
        }
    }

    /// Returns `None` if there is no reference.
    pub fn by_reference(
        &self,
        runner: &mut Runner,
        test: &str,
        input: &[u8],
    ) -> Result<Option<Vec<u8>>> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let run = runner.run(reference, input, LIMITS)?;
        match runtime_verdict(&run, LIMITS) {
            None => Ok(Some(run.stdout)),
            Some(failure) => {
                Err(ReferenceFailure { test: test.into(), input: input.into(), failure }.into())
            }
        }
    }

    pub fn by_solution(&self, runner: &mut Runner, input: &[u8]) -> Result<Answer> {
        let Some((submission, built)) = &self.solution else { return Ok(Answer::Unknown) };
        let build = || match submission.program.is_rust() {
            true => self.compiler.native(submission),
            false => self.compiler.helper(&submission.problem, &submission.program.file),
        };
        let solution = built.get_or_init(build).as_ref().map_err(|error| anyhow!("{error:#}"))?;
        output_of(either("the problem's solution", "这道题的题解"), runner, solution, input)
            .map(Answer::Known)
    }
}

/// A reference that runs out of time or memory is not wrong. It only has no answer.
pub fn unless_too_slow(answer: Result<Option<Vec<u8>>>) -> Result<Option<Vec<u8>>> {
    let failure = answer.as_ref().err().and_then(|it| it.downcast_ref::<ReferenceFailure>());
    match failure.map(|it| it.failure.verdict) {
        Some(Verdict::TimeLimit | Verdict::MemoryLimit) => Ok(None),
        _ => answer,
    }
}

impl fmt::Display for ReferenceFailure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ReferenceFailure { test, input, failure } = self;
        let input = text::indented(&text::excerpt(input, 12), 4);
        let failure = text::indented(&failure.to_string(), 2);
        formatter.write_str(&say!(
            "the reference fails on {test}, whose input is\n{input}\n{failure}",
            "参考程序在 {test} 上出错，输入是\n{input}\n{failure}"
        ))
    }
}

impl std::error::Error for ReferenceFailure {}
