//! A built program with its tests and its grader. Every verdict comes from [`Trial::grade`].

use super::doubts::Risks;
use super::grader::Grader;
use super::result::TestResult;
use super::suite::{Answer, Suite, Test};
use super::verdict::{Failure, Verdict};
use crate::compile::{Build, Compiler, NarrowLong};
use crate::problem::Submission;
use crate::process::{Cancelled, Run, Runner};
use anyhow::Result;

pub struct Trial<'a> {
    pub suite: Suite<'a>,
    pub build: Build,
    pub(super) grader: Grader,
    pub(super) risks: Risks,
}

pub(super) type Graded = (Run, Option<Failure>);

impl<'a> Trial<'a> {
    pub fn new(compiler: &'a Compiler, submission: &'a Submission) -> Result<Self> {
        Self::of_build(compiler, submission, compiler.build(submission)?)
    }

    /// This is for a program that was built in another way, such as a file to submit.
    pub fn of_build(
        compiler: &'a Compiler,
        submission: &'a Submission,
        build: Build,
    ) -> Result<Self> {
        let grader = Grader::new(compiler, submission)?;
        Ok(Trial { suite: Suite { compiler, submission }, build, grader, risks: Risks::default() })
    }

    pub fn submission(&self) -> &'a Submission {
        self.suite.submission
    }

    pub fn judge(&self, runner: &mut Runner, test: &Test) -> Result<TestResult> {
        if let Answer::Unreadable(why) = &test.answer {
            return Ok(TestResult::new(
                test,
                None,
                Some(Failure::new(Verdict::Missing, why.clone())),
            ));
        }
        let (run, failure) = self.grade(runner, test)?;
        Ok(TestResult::new(test, Some(run), failure))
    }

    /// The run that decides a test, whose output is kept also if it passes.
    pub fn grade(&self, runner: &mut Runner, test: &Test) -> Result<Graded> {
        let as_typed = self.grade_as_typed(runner, test)?;
        match &self.build.narrow_long {
            Some(narrow) => self.with_narrow_long(runner, narrow, test, as_typed),
            None => Ok(as_typed),
        }
    }

    /// A program that counts on a 32-bit `long` passes if it passes with one. A program that has
    /// passed as typed fails only if every build with such a `long` fails.
    fn with_narrow_long(
        &self,
        runner: &mut Runner,
        narrow: &NarrowLong,
        test: &Test,
        as_typed: Graded,
    ) -> Result<Graded> {
        let mut limits = self.submission().conditions.limits;
        match &as_typed.1 {
            Some(failure) if failure.verdict == Verdict::TimeLimit => return Ok(as_typed),
            Some(_) => {}
            // A 32-bit program is slower, and that is no overflow.
            None => limits = limits.with_time(4 * limits.time_ms),
        }
        let mut overflow = None;
        for executable in &narrow.executables {
            match self.grader.grade(runner, executable, test, limits) {
                Ok(passed @ (_, None)) => {
                    return Ok(if as_typed.1.is_some() { passed } else { as_typed });
                }
                Ok((run, Some(failure))) => _ = overflow.get_or_insert((run, failure)),
                Err(error) if error.is::<Cancelled>() => return Err(error),
                // Some systems build a 32-bit program and cannot start it.
                Err(_) => {}
            }
        }
        Ok(match overflow.filter(|_| as_typed.1.is_none()) {
            Some((run, failure)) => {
                let detail = format!("{}\n{}", failure.detail, narrow.explanation);
                (run, Some(Failure::new(failure.verdict, detail)))
            }
            None => as_typed,
        })
    }
}
