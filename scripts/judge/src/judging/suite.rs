//! The tests that a submission gets. Every command takes them from here.

use super::generated::Generated;
use super::oracle::Oracle;
use crate::common::locale::say;
use crate::common::messages::warn;
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::pairs::{self, Pair};
use crate::problem::{Purpose, Role, Submission};
use crate::process::Runner;
use anyhow::Result;
use serde::Serialize;
use std::path::PathBuf;

/// The parts of a whole test, in their order.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    #[default]
    Pairs,
    Generated,
    Worst,
    /// The pairs and the worst cases again, in a build that finds an index out of bounds.
    Sanitizers,
}

#[derive(Clone, Default)]
pub struct Test {
    /// `CASE=` finds it by this name.
    pub name: String,
    pub part: Part,
    /// The file that has its input. A stress run keeps its inputs in none.
    pub file: Option<PathBuf>,
    /// Stress has saved it.
    pub is_counterexample: bool,
    pub input: Vec<u8>,
    pub answer: Answer,
}

#[derive(Clone, Default)]
pub enum Answer {
    Known(Vec<u8>),
    /// No program can give one, or an interactor decides. Only a crash or a limit is a failure.
    #[default]
    Unknown,
    /// The pair has no file for it. The program is run all the same, to show what it prints.
    Missing(String),
    /// One of the pair's files cannot be read, so the program is not run.
    Unreadable(String),
}

/// The stored pairs and the counterexamples that stress has saved.
#[derive(Default)]
pub struct Stored {
    pub given: Vec<Pair>,
    /// The names of those that the judge would never give.
    pub illegal: Vec<String>,
    /// The names of those that a user's own generator or reference made for another program.
    pub unchecked: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Suite<'a> {
    pub compiler: &'a Compiler,
    pub submission: &'a Submission,
}

impl<'a> Suite<'a> {
    /// The pairs in `dist/stress/` are included only `with_counterexamples`.
    pub fn stored(&self, with_counterexamples: bool) -> Result<Stored> {
        let mut all = self.submission.problem.pairs()?;
        if with_counterexamples {
            all.extend(self.counterexamples()?);
        }
        let mut stored = Stored::default();
        for pair in all {
            if !self.trusts(&pair)? {
                stored.unchecked.push(pair.name);
            } else if self.is_legal(&pair) {
                stored.given.push(pair);
            } else {
                stored.illegal.push(pair.name);
            }
        }
        Ok(stored)
    }

    fn counterexamples(&self) -> Result<Vec<Pair>> {
        let Submission { problem, conditions, .. } = self.submission;
        let mut saved = pairs::in_folder(&problem.stress_folder())?.pairs;
        // One with no answer is the reference's failure, or too large for it.
        let is_idle =
            |it: &mut Pair| !it.answer.exists() && conditions.checking.interactor.is_none();
        for pair in saved.extract_if(.., is_idle) {
            let file = text::path(&pair.input);
            warn(say!("{file} is skipped: it has no answer", "已跳过 {file}：它没有答案"));
        }
        for pair in &mut saved {
            pair.name = problem.case_name(&pair.name, &pair.input);
        }
        Ok(saved)
    }

    /// A counterexample from a user's own generator or reference counts only against the user's own
    /// program that it was found for.
    fn trusts(&self, pair: &Pair) -> Result<bool> {
        let Some(owner) = pair.origin()?.and_then(|it| it.only_for()) else { return Ok(true) };
        let submission = self.submission;
        let is_graded =
            submission.purpose == Purpose::Lesson || submission.program.role == Role::Homework;
        Ok(owner == submission.relative_path() && !is_graded && !submission.is_shipped())
    }

    /// A problem's own program gets every pair, and any other only those that its judge could give.
    fn is_legal(&self, pair: &Pair) -> bool {
        let Submission { problem, program, conditions, .. } = self.submission;
        let listed = &problem.settings.pairs;
        match pair.judges().filter(|_| !listed.names(&pair.name)) {
            _ if program.is_own() => true,
            Some(judges) => judges.iter().any(|judge| judge == conditions.format),
            None => listed.allows(&pair.name, conditions.format),
        }
    }

    pub fn read(&self, pair: &Pair) -> Test {
        let (input, answer) = match (pair.read_input(), pair.read_answer()) {
            (Ok(input), Ok(answer)) => (input, Answer::Known(answer)),
            (Ok(input), Err(error)) if !pair.answer.exists() => {
                let is_interactive = self.submission.conditions.checking.interactor.is_some();
                (
                    input,
                    if is_interactive {
                        Answer::Unknown
                    } else {
                        Answer::Missing(format!("{error:#}"))
                    },
                )
            }
            (Ok(input), Err(error)) => (input, Answer::Unreadable(format!("{error:#}"))),
            (Err(error), _) => (Vec::new(), Answer::Unreadable(format!("{error:#}"))),
        };
        let is_counterexample = pair.judges().is_some()
            || pair.input.starts_with(self.submission.problem.stress_folder());
        let (name, file) = (pair.name.clone(), Some(pair.input.clone()));
        Test { name, part: Part::Pairs, file, is_counterexample, input, answer }
    }

    /// Returns `None` if there is no generator.
    pub fn generated(&self) -> Result<Option<Generated<'a>>> {
        self.submission.generator().map(|file| Generated::new(*self, &file)).transpose()
    }

    pub(super) fn oracle(&self) -> Result<Oracle<'a>> {
        Oracle::new(self.compiler, self.submission)
    }

    /// The test that `CASE=` names: a pair, a counterexample, a generated test or any input file.
    pub fn named(&self, runner: &mut Runner, name: &str) -> Result<Test> {
        match self.submission.problem.case(name) {
            Ok(pair) => Ok(self.read(&pair)),
            Err(unknown) if Generated::may_have(name) => {
                self.generated()?.ok_or(unknown)?.named(runner, name)
            }
            Err(unknown) => Err(unknown),
        }
    }

    /// Supplies the answer that a test's files lack, if a program can give it.
    pub fn answered(&self, runner: &mut Runner, mut test: Test) -> Result<Test> {
        if let Answer::Missing(_) = test.answer
            && let known @ Answer::Known(_) =
                self.oracle()?.answer(runner, &test.name, &test.input)?
        {
            test.answer = known;
        }
        Ok(test)
    }
}

impl Test {
    /// The input, or why it cannot be read.
    pub fn readable_input(&self) -> Result<&[u8]> {
        match &self.answer {
            Answer::Unreadable(why) if self.input.is_empty() => Err(anyhow::anyhow!("{why}")),
            _ => Ok(&self.input),
        }
    }
}

impl Answer {
    pub fn bytes(&self) -> Option<&[u8]> {
        if let Answer::Known(bytes) = self { Some(bytes) } else { None }
    }
}
