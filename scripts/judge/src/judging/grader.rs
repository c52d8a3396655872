//! Runs a program on a test, and gives the verdict that its judge would.

use super::checker::Checker;
use super::difference;
use super::interaction::Interaction;
use super::suite::{Answer, Test};
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{Checking, Comparison, Submission};
use crate::process::{Executable, Limits, Run, Runner};
use anyhow::{Context, Result, bail};
use judge_compare::{Rule, count_tokens, difference_ignoring_case};

const TRY_DEBUG: &str = "DEBUG=1 or --debug names the line of an overflow or a bad index";
const TRY_IGNORE_CASE: &str = "only letter case differs; if the judge ignores that, add IGNORE_CASE=1, \
    --ignore-case or `ignore-case = true`";
const TRY_CHECKER: &str = "the output has as many words as the answer; if several answers are right, \
    the problem needs a checker (CHECKER=file or --checker)";

pub struct Grader {
    checking: Checking,
    is_debug: bool,
    checker: Option<Checker>,
    interactor: Option<Checker>,
}

impl Grader {
    pub fn new(
        compiler: &Compiler,
        Submission { problem, conditions, .. }: &Submission,
    ) -> Result<Self> {
        let checking = &conditions.checking;
        let (file, flags) = match &checking.comparison {
            Comparison::Checker(file) => (Some(file), None),
            Comparison::Validator { program, flags } => (Some(program), Some(flags)),
            Comparison::Unsupported(why) if checking.interactor.is_none() => bail!("{why}"),
            _ => (None, None),
        };
        let build = |program| -> Result<_> {
            let flags = flags.filter(|_| file == Some(program)).cloned();
            Ok(Checker::new(compiler.helper(problem, program)?, flags))
        };
        // An interactive validator has had its say when the dialogue ends.
        let checker = file.filter(|_| flags.is_none() || checking.interactor.is_none());
        let checker = checker.map(build).transpose()?;
        let interactor = checking.interactor.as_ref().map(build);
        let interactor =
            interactor.transpose().context("an interactive problem needs its interactor")?;
        let is_debug = conditions.building.debug;
        Ok(Grader { checking: checking.clone(), is_debug, checker, interactor })
    }

    pub fn grade(
        &self,
        runner: &mut Runner,
        program: &Executable,
        test: &Test,
        limits: Limits,
    ) -> Result<(Run, Option<Failure>)> {
        let (input, answer) = (&test.input[..], test.answer.bytes());
        let (run, mut failure) = match &self.interactor {
            Some(interactor) => {
                let interaction = Interaction { interactor, input, answer, limits };
                let (run, failure) = interaction.judge(runner, program)?;
                if failure.is_none() && self.checker.is_none() {
                    interaction.vet(runner)?;
                }
                (run, failure)
            }
            None => {
                let run = runner.run(program, input, limits)?;
                let failure = runtime_verdict(&run, limits);
                (run, failure)
            }
        };
        // After a dialogue, only a checker has anything to add.
        let answer = match self.interactor {
            Some(_) => self.checker.as_ref().map(|_| answer.unwrap_or_default()),
            None => answer,
        };
        if let (None, Some(answer)) = (&failure, answer) {
            let wrong = self.check(runner, [input, &run.stdout, answer])?;
            failure = wrong.map(|failure| failure.with_stderr(&run.stderr));
        }
        if let (None, Answer::Missing(why)) = (&failure, &test.answer) {
            let printed = text::indented(&text::excerpt(&run.stdout, 20), 2);
            let detail = format!("{why}\nthe program printed:\n{printed}");
            failure = Some(Failure::new(Verdict::Missing, detail).with_stderr(&run.stderr));
        }
        if let Some(failure) = &mut failure {
            if let (Some(name), []) = (&program.files, &run.stdout[..]) {
                failure.detail +=
                    &format!("\non this judge it must read {name}.in and write {name}.out");
            }
            if failure.verdict == Verdict::RuntimeError && !self.is_debug {
                failure.hint = Some(TRY_DEBUG);
            }
        }
        Ok((run, failure))
    }

    fn check(&self, runner: &mut Runner, texts: [&[u8]; 3]) -> Result<Option<Failure>> {
        let [input, output, answer] = texts;
        let is_unended = |text: &[u8]| text.last().is_some_and(|&last| last != b'\n');
        if self.checking.adds_last_newline && is_unended(output) && !is_unended(answer) {
            return self.check(runner, [input, &[output, b"\n"].concat(), answer]);
        }
        let Some(checker) = &self.checker else { return Ok(self.compare(output, answer)) };
        // A checker that cannot read an output does not see that it is the answer, spaced otherwise.
        Ok(checker.ask(runner, texts)?.map(|failure| match self.compare(output, answer) {
            Some(Failure { verdict: verdict @ Verdict::Presentation, detail, .. }) => {
                Failure::new(verdict, format!("{}\n{detail}", failure.detail))
            }
            _ => failure,
        }))
    }

    fn compare(&self, output: &[u8], answer: &[u8]) -> Option<Failure> {
        let by = |rule| match self.checking.ignore_case {
            true => difference_ignoring_case(rule, answer, output),
            false => judge_compare::difference(rule, answer, output),
        };
        let found = by(self.checking.comparison.rule().unwrap_or(Rule::Exact))?;
        let mut detail = difference::describe(&found, answer, output);
        if !found.only_blanks {
            let may_be_right =
                || self.checking.may_need_checker && count_tokens(answer) == count_tokens(output);
            let hint = match difference_ignoring_case(Rule::Tokens, answer, output) {
                None => Some(TRY_IGNORE_CASE),
                Some(_) => may_be_right().then_some(TRY_CHECKER),
            };
            return Some(Failure { verdict: Verdict::WrongAnswer, detail, hint });
        }
        if self.checking.is_a_guess {
            let who = [(Rule::Lines, "most judges"), (Rule::Tokens, "judges that compare words")];
            if let Some((_, who)) = who.into_iter().find(|(rule, _)| by(*rule).is_none()) {
                detail += &format!("\n{who} would accept this; name yours with JUDGE= or --judge");
            }
        }
        Some(Failure::new(Verdict::Presentation, detail))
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
