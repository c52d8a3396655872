//! What can be found out about a failure by running the program again.

use super::cases::Cases;
use super::file_use;
use super::mismatch::{self, Mismatch};
use super::oracle::Oracle;
use super::result::{Evidence, TestResult};
use super::suite::{Part, Test};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::common::locale::either;
use crate::problem::Submission;
use crate::process::{Runner, or_warning};
use anyhow::Result;

/// Each run that is over a limit takes all of it, so an input with more cases is not taken apart.
const MOST_SLOW_CASES: usize = 5;
/// So many earlier cases are tried as the one that spoils a later one.
const MOST_SUSPECTS: usize = 20;

#[derive(Default)]
pub struct Diagnosis {
    /// The number and the text of a line that opens a file, if that explains the failure.
    pub opens_file: Option<(usize, String)>,
    pub failing_case: Option<FailingCase>,
    pub mismatch: Option<Mismatch>,
    /// Where the sanitizers stop the program.
    pub sanitizers: Option<String>,
}

/// The case of an input in which a program goes wrong. Cases count from 1.
pub struct FailingCase {
    pub number: usize,
    pub count: usize,
    pub context: Context,
    /// The result on an input with as few cases as still fail.
    pub result: TestResult,
}

/// Which earlier cases it needs in order to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Alone,
    AfterCase(usize),
    AfterAll,
}

/// Runs a program on some of a test's cases.
struct Bisection<'a> {
    trial: &'a Trial<'a>,
    runner: &'a mut Runner,
    test: &'a Test,
    cases: Cases<'a>,
    oracle: Oracle<'a>,
}

impl Trial<'_> {
    pub fn diagnose(&self, runner: &mut Runner, failure: &TestResult) -> Result<Diagnosis> {
        let Submission { problem, program, conditions, .. } = self.submission();
        // A file that it writes beside its answer is not why that answer is wrong.
        let has_other_streams =
            failure.evidence.as_ref().is_some_and(|Evidence { run, .. }| {
                run.has_ignored_stdin || run.has_left_files && run.stdout.is_empty()
            });
        if has_other_streams
            && conditions.building.files.is_none()
            && let opens_file @ Some(_) = file_use::find(&program.file)
        {
            return Ok(Diagnosis { opens_file, ..Diagnosis::default() });
        }
        let failing_case = self.failing_case(runner, failure)?;
        let smallest = failing_case.as_ref().map_or(failure, |case| &case.result);
        let Some(Evidence { test, run }) = &smallest.evidence else {
            return Ok(Diagnosis::default());
        };
        let is_wrong = smallest.verdict == Verdict::WrongAnswer;
        let is_only_answer = self.submission().conditions.checking.comparison.rule().is_some();
        let answer = test.answer.bytes().filter(|_| is_wrong);
        let mismatch =
            answer.and_then(|answer| mismatch::find(&run.stdout, answer, is_only_answer));
        // Wrong answers that begin only with larger inputs often come from an array that is too small.
        // A lesson's own pairs reach the statement's limits, and other pairs are mostly samples.
        let is_beyond_samples = failure.part != Part::Pairs
            || problem.settings.lesson.is_some() && !failure.is_sample();
        let is_suspect = match failure.part {
            Part::Sanitizers => false,
            _ => failure.verdict == Verdict::RuntimeError || is_wrong && is_beyond_samples,
        };
        let sanitizers = is_suspect.then(|| self.sanitizers_report(runner, test)).flatten();
        Ok(Diagnosis { opens_file: None, failing_case, mismatch, sanitizers })
    }

    /// Returns `None` if the input has one case, or if there is no way to tell.
    pub(super) fn failing_case(
        &self,
        runner: &mut Runner,
        failure: &TestResult,
    ) -> Result<Option<FailingCase>> {
        // A program that does not end on the sample would not end on any of its cases.
        let is_endless = failure.verdict.is_over_a_limit() && failure.is_sample();
        let is_telling = failure.part != Part::Sanitizers
            && !is_endless
            && !matches!(failure.verdict, Verdict::Missing | Verdict::Inconclusive)
            && self.submission().conditions.checking.interactor.is_none();
        let Some(Evidence { test, .. }) = failure.evidence.as_ref().filter(|_| is_telling) else {
            return Ok(None);
        };
        let mut find = || {
            let cases = Cases::of(self.suite, runner, &test.input)?;
            let Some(cases) = cases.filter(|cases| cases.count() > 1) else { return Ok(None) };
            let mut bisection =
                Bisection { trial: self, runner, test, cases, oracle: self.suite.oracle()? };
            // Cases that pass alone may break a limit together, with nothing left over from any.
            if failure.verdict.is_over_a_limit() {
                bisection.first_alone()
            } else {
                bisection.first_in_its_place()
            }
        };
        or_warning(find(), either("the case that fails is not known", "无法确定是哪一组数据出错"))
    }
}

impl Bisection<'_> {
    fn fails_on(&mut self, cases: impl IntoIterator<Item = usize>) -> Result<Option<TestResult>> {
        let (name, input) = (self.test.name.clone(), self.cases.only(cases));
        let answer = self.oracle.answer(
            self.runner,
            either("some of the cases", "其中的几组数据"),
            &input,
        )?;
        let test = Test { name, part: self.test.part, input, answer, ..Test::default() };
        Ok(Some(self.trial.judge(self.runner, &test)?).filter(|result| !result.has_passed()))
    }

    fn first_alone(&mut self) -> Result<Option<FailingCase>> {
        let count = self.cases.count();
        for number in (1..=count).take_while(|_| count <= MOST_SLOW_CASES) {
            if let Some(result) = self.fails_on([number])? {
                return Ok(Some(FailingCase { number, count, context: Context::Alone, result }));
            }
        }
        Ok(None)
    }

    /// Finds the last case of the shortest beginning of the input that fails.
    fn first_in_its_place(&mut self) -> Result<Option<FailingCase>> {
        let count = self.cases.count();
        let Some(mut result) = self.fails_on(1..=count)? else { return Ok(None) };
        let (mut passing, mut number) = (0, count);
        while number - passing > 1 {
            let middle = passing.midpoint(number);
            match self.fails_on(1..=middle)? {
                Some(shorter) => (number, result) = (middle, shorter),
                None => passing = middle,
            }
        }
        let found = |context, result| Ok(Some(FailingCase { number, count, context, result }));
        if let Some(result) = self.fails_on([number])? {
            return found(Context::Alone, result);
        }
        for earlier in (1..number).rev().take(MOST_SUSPECTS) {
            if let Some(result) = self.fails_on([earlier, number])? {
                return found(Context::AfterCase(earlier), result);
            }
        }
        found(Context::AfterAll, result)
    }
}
