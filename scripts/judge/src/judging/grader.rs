//! Runs a program on an input, and gives the verdict that its judge would.

use super::verdict::{Failure, Verdict, runtime_verdict};
use super::{checker, difference};
use crate::compile::Compiler;
use crate::problem::pairs::{self, Pair};
use crate::problem::{Comparison, Conditions, Target};
use crate::process::{Executable, Limits, Run, Runner};
use anyhow::{Result, bail};
use judge_compare::Rule;
use serde::Serialize;

#[derive(Clone)]
pub struct Grader {
    pub conditions: Conditions,
    checker: Option<Executable>,
}

/// How a program did on one pair. This is also a case of `--json`.
#[derive(Serialize)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub memory_kb: u64,
    pub detail: Option<String>,
}

impl Grader {
    pub fn new(compiler: &mut Compiler, target: &Target, conditions: Conditions) -> Result<Self> {
        let checker = match &conditions.comparison {
            Comparison::Checker(file) => Some(compiler.helper(target, file)?),
            _ => None,
        };
        Ok(Grader { conditions, checker })
    }

    pub fn on_pair(
        &self,
        runner: &mut Runner,
        program: &Executable,
        pair: &Pair,
    ) -> Result<CaseResult> {
        let texts =
            pairs::read(&pair.input).and_then(|input| Ok((input, pairs::read(&pair.answer)?)));
        let (usage, failure) = match texts {
            Ok((input, answer)) => {
                let (run, failure) = self.on_input(runner, program, &input, Some(&answer))?;
                (Some(run.usage), failure)
            }
            Err(error) => {
                (None, Some(Failure { verdict: Verdict::Missing, detail: format!("{error:#}") }))
            }
        };
        Ok(CaseResult {
            name: pair.name.clone(),
            verdict: failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict),
            cpu_ms: usage.as_ref().map_or(0, |usage| usage.cpu.as_millis() as u64),
            memory_kb: usage.map_or(0, |usage| usage.peak_bytes / 1024),
            detail: failure.map(|failure| failure.detail),
        })
    }

    /// With no answer to compare with, only a crash or a broken limit is a failure.
    pub fn on_input(
        &self,
        runner: &mut Runner,
        program: &Executable,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<(Run, Option<Failure>)> {
        let run = runner.run(program, input, self.conditions.limits)?;
        let mut failure = match (runtime_verdict(&run, self.conditions.limits), answer) {
            (None, Some(answer)) => self.check(runner, [input, &run.stdout, answer])?,
            (failure, _) => failure,
        };
        if let (Some(failure), Some(name), []) = (&mut failure, &program.files, &run.stdout[..]) {
            failure.detail +=
                &format!("\non this judge it must read {name}.in and write {name}.out");
        }
        Ok((run, failure))
    }

    fn check(&self, runner: &mut Runner, texts: [&[u8]; 3]) -> Result<Option<Failure>> {
        let [_, output, answer] = texts;
        let Some(checker) = &self.checker else { return Ok(self.compare(output, answer)) };
        // A checker that cannot read an output does not see that it is the answer, spaced otherwise.
        Ok(checker::ask(checker, runner, texts)?.map(|failure| {
            match self.compare(output, answer) {
                Some(Failure { verdict: verdict @ Verdict::Presentation, detail }) => {
                    Failure { verdict, detail: format!("{}\n{detail}", failure.detail) }
                }
                _ => failure,
            }
        }))
    }

    fn compare(&self, output: &[u8], answer: &[u8]) -> Option<Failure> {
        let by = |rule| judge_compare::difference(rule, answer, output);
        let found = by(self.conditions.comparison.rule().unwrap_or(Rule::Exact))?;
        let mut detail = difference::describe(&found, answer, output);
        if !found.only_blanks {
            return Some(Failure { verdict: Verdict::WrongAnswer, detail });
        }
        if self.conditions.comparison_is_a_guess {
            let who = [(Rule::Lines, "most judges"), (Rule::Tokens, "judges that compare words")];
            if let Some((_, who)) = who.into_iter().find(|(rule, _)| by(*rule).is_none()) {
                detail += &format!("\n{who} would accept this; name yours with JUDGE= or --judge");
            }
        }
        Some(Failure { verdict: Verdict::Presentation, detail })
    }
}

/// The output of a program that is not being judged, and so has to succeed.
pub fn output_of(
    what: &str,
    runner: &mut Runner,
    program: &Executable,
    input: &[u8],
) -> Result<Vec<u8>> {
    let run = runner.run(program, input, Limits::GENEROUS)?;
    match runtime_verdict(&run, Limits::GENEROUS) {
        None => Ok(run.stdout),
        Some(failure) => bail!("{what} failed: {failure}"),
    }
}
