//! Runs a program on inputs and marks it, under one problem's limits and rule of comparison.

use crate::compare::{self, Compare};
use crate::judges::Judge;
use crate::pairs::{self, Pair};
use crate::runner::{End, Limits, Program, Run, Runner};
use crate::style;
use crate::subject::Subject;
use crate::verdict::{Failure, Verdict, misconduct};
use anyhow::{Result, bail};
use serde::Serialize;

#[derive(Clone)]
pub struct Examiner {
    pub limits: Limits,
    rule: Compare,
    checker: Option<Program>,
}

/// How a program did on one pair. This is also a case of `--json`.
#[derive(Serialize)]
pub struct Mark {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub detail: Option<String>,
}

impl Examiner {
    pub fn new(subject: &Subject, judge: Option<&Judge>) -> Result<Self> {
        let rule = subject.settings.rule(judge).clone();
        let checker = match &rule {
            Compare::Checker(file) => Some(subject.build_aid(file)?),
            _ => None,
        };
        Ok(Examiner { limits: subject.settings.limits(judge), rule, checker })
    }

    pub fn mark(&self, runner: &mut Runner, program: &Program, pair: &Pair) -> Result<Mark> {
        let texts =
            pairs::read(&pair.input).and_then(|input| Ok((input, pairs::read(&pair.answer)?)));
        let (usage, failure) = match texts {
            Ok((input, answer)) => {
                let (run, failure) = self.examine(runner, program, &input, &answer)?;
                (Some(run.usage), failure)
            }
            Err(error) => {
                (None, Some(Failure { verdict: Verdict::Missing, detail: format!("{error:#}") }))
            }
        };
        Ok(Mark {
            name: pair.name.clone(),
            verdict: failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict),
            cpu_ms: usage.map_or(0, |usage| usage.cpu.as_millis() as u64),
            memory_kb: usage.map_or(0, |usage| usage.peak_bytes / 1024),
            detail: failure.map(|failure| failure.detail),
        })
    }

    pub fn examine(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &[u8],
        answer: &[u8],
    ) -> Result<(Run, Option<Failure>)> {
        let run = runner.run(program, input, self.limits)?;
        let failure = match (misconduct(&run, self.limits), &self.checker) {
            (Some(failure), _) => Some(failure),
            (None, Some(checker)) => ask(checker, runner, [input, &run.stdout, answer])?,
            (None, None) => {
                compare::difference(&self.rule, answer, &run.stdout).map(|found| Failure {
                    verdict: if found.only_blanks {
                        Verdict::Presentation
                    } else {
                        Verdict::WrongAnswer
                    },
                    detail: found.describe(answer, &run.stdout),
                })
            }
        };
        Ok((run, failure))
    }
}

/// Calls a checker as testlib's are called: `checker INPUT OUTPUT ANSWER`.
fn ask(checker: &Program, runner: &mut Runner, texts: [&[u8]; 3]) -> Result<Option<Failure>> {
    let files =
        ["input", "output", "answer"].iter().zip(texts).map(|(name, text)| runner.file(name, text));
    let call = checker.with(files.collect::<Result<Vec<_>>>()?);
    let run = runner.run(&call, b"", Limits::GENEROUS)?;
    let verdict = match (run.usage.end, misconduct(&run, Limits::GENEROUS)) {
        (_, None) => return Ok(None),
        (End::Status(1), _) => Verdict::WrongAnswer,
        (End::Status(2), _) => Verdict::Presentation,
        (_, Some(failure)) => bail!("the checker itself failed: {failure}"),
    };
    let reason = style::excerpt(&[run.stdout, run.stderr].concat(), 6);
    Ok(Some(Failure { verdict, detail: format!("the checker says: {reason}") }))
}

/// The output of a program that is not under examination, and so has to succeed.
pub fn output_of(
    what: &str,
    runner: &mut Runner,
    program: &Program,
    input: &[u8],
) -> Result<Vec<u8>> {
    let run = runner.run(program, input, Limits::GENEROUS)?;
    match misconduct(&run, Limits::GENEROUS) {
        None => Ok(run.stdout),
        Some(failure) => bail!("{what} failed: {failure}"),
    }
}

impl std::fmt::Display for Mark {
    /// A row of the table, and under it the details of a failure.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let colour = if self.verdict == Verdict::Right { style::GOOD } else { style::BAD };
        let (memory, name) =
            (style::megabytes(1024 * self.memory_kb), style::printable(&self.name));
        write!(
            formatter,
            "{colour}{:3}{colour:#} {:>5} ms {memory:>9}  {name}",
            self.verdict, self.cpu_ms
        )?;
        self.detail
            .iter()
            .try_for_each(|detail| write!(formatter, "\n{}", style::indented(detail, 4)))
    }
}
