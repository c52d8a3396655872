//! The order of the tests, and when to stop. This is the one meaning of "passes".

use super::generated::Generated;
use super::report::Report;
use super::result::TestResult;
use super::suite::{Part, Test};
use super::trial::Trial;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{Purpose, Submission};
use crate::process::{Cancelled, Runner};
use anyhow::{Result, bail};
use itertools::Itertools;

/// Which tests to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope<'a> {
    /// The one that `CASE=` names.
    One(&'a str),
    /// The problem's own pairs.
    Pairs,
    /// Every part, up to the first that fails. Of the pairs, all are run unless one breaks a limit.
    Whole,
    /// Every part, up to the first test that fails.
    UntilFailure,
    /// The parts that follow the random inputs.
    WorstCases,
}

pub enum Event<'a> {
    TestEnded(&'a TestResult),
    /// It comes with the results of that part.
    PartEnded(Part, &'a [TestResult]),
}

/// A run of a trial's tests that is in progress.
struct Progress<'a> {
    trial: &'a Trial<'a>,
    runner: &'a mut Runner,
    listener: &'a mut dyn FnMut(Event),
    report: Report,
    /// The tests that it has passed, and that the sanitizers will run again.
    passed: Vec<Test>,
}

/// Builds and tests a program in silence. The report has any error but a cancellation.
pub fn report_on(
    compiler: &Compiler,
    runner: &mut Runner,
    submission: &Submission,
    scope: Scope,
) -> Result<Report> {
    match Trial::new(compiler, submission).and_then(|it| it.run(runner, scope, &mut |_| {})) {
        Err(error) if !error.is::<Cancelled>() => {
            Ok(Report::of_error(&submission.problem.name, error))
        }
        report => report,
    }
}

impl Trial<'_> {
    /// An error that belongs to the program or the problem is in the report. Only a cancellation and
    /// a name that fits no test are returned as errors.
    pub fn run(
        &self,
        runner: &mut Runner,
        scope: Scope,
        listener: &mut dyn FnMut(Event),
    ) -> Result<Report> {
        let report = Report::new(self.submission());
        let mut progress = Progress { trial: self, runner, listener, report, passed: Vec::new() };
        let ended = match scope {
            Scope::One(name) => {
                let test = self.suite.named(progress.runner, name)?;
                progress.one(test)
            }
            _ => progress.parts(scope),
        };
        let mut report = progress.report;
        report.warnings = self.build.warnings(report.first_failure().is_none());
        self.add_doubts(&mut report);
        match ended.and_then(|()| self.build.compiles_on_judge()) {
            Err(error) if error.is::<Cancelled>() => Err(error),
            ended => Ok(Report { error: ended.err(), ..report }),
        }
    }
}

impl Progress<'_> {
    fn one(&mut self, test: Test) -> Result<()> {
        let test = self.trial.suite.answered(self.runner, test)?;
        let result = self.trial.judge(self.runner, &test)?;
        self.add(result);
        self.end_part(test.part);
        Ok(())
    }

    fn parts(&mut self, scope: Scope) -> Result<()> {
        if scope != Scope::WorstCases {
            self.pairs(scope)?;
        }
        if scope == Scope::Pairs || !self.report.has_passed() {
            return Ok(());
        }
        let Some(generated) = self.trial.suite.generated()? else {
            if self.trial.submission().problem.is_in_checkout() {
                self.report.notes.push(say!(
                    "only the pairs are tested: the problem has no generator",
                    "这道题没有数据生成器，所以只运行了固定的测试点"
                ));
            }
            return Ok(());
        };
        if scope != Scope::WorstCases {
            self.random_tests(&generated)?;
        }
        if self.report.has_passed() {
            self.worst_cases(&generated)?;
        }
        let has_worst_cases = self.report.cases.last().is_some_and(|it| it.part == Part::Worst);
        if self.report.has_passed() && has_worst_cases && self.trial.has_sanitizers() {
            self.sanitizers()?;
        }
        Ok(())
    }

    fn pairs(&mut self, scope: Scope) -> Result<()> {
        let Submission { problem, purpose, conditions, .. } = self.trial.submission();
        let stored = self.trial.suite.stored(scope != Scope::Pairs)?;
        // A lesson's own pairs for other judges are of no concern to its learner.
        let is_worth_naming = |name: &&String| {
            problem.settings.lesson.is_none()
                || problem.case(name).is_ok_and(|it| it.judges().is_some())
        };
        let judge = conditions.judge.map_or(either("the statement", "题面"), |judge| &judge.name);
        for (names, why) in [
            (stored.illegal, say!("not legal for {judge}", "不符合 {judge} 的输入格式")),
            (
                stored.unchecked,
                say!("made with your own GEN or REF", "是用你自己的 GEN 或 REF 生成的"),
            ),
        ] {
            let named = names.iter().filter(is_worth_naming).join(", ");
            if !named.is_empty() && *purpose != Purpose::Lesson {
                self.report.notes.push(say!(
                    "left out, as {why}: {named}",
                    "这些测试点{why}，没有运行：{named}"
                ));
            }
            self.report.left_out.extend(names);
        }
        // In a contest there may be no time for a sample, and the file is wanted all the same.
        if stored.given.is_empty() && *purpose != Purpose::Export {
            let how = problem.how_to_add_pairs();
            bail!(say!("no pairs to test: {how}", "没有测试点：{how}"));
        }

        for (index, pair) in stored.given.iter().enumerate() {
            let result = self.judge(self.trial.suite.read(pair))?;
            // Each further test could take the whole limit again.
            if result.verdict.is_over_a_limit()
                || scope == Scope::UntilFailure && !result.has_passed()
            {
                self.report.not_run = stored.given.len() - index - 1;
                break;
            }
        }
        self.end_part(Part::Pairs);
        Ok(())
    }

    fn random_tests(&mut self, generated: &Generated) -> Result<()> {
        let (trial, tests) = (self.trial, generated.random_tests(self.runner)?);
        let judge = |runner: &mut Runner, index| trial.judge(runner, &tests[index as usize]);
        let results = self.runner.in_parallel(tests.len() as u64, judge, |it| !it.has_passed())?;
        self.report.not_run = tests.len() - results.len();
        results.into_iter().for_each(|result| _ = self.add(result));
        self.end_part(Part::Generated);
        Ok(())
    }

    /// They may come close to the time limit, so they run one at a time.
    fn worst_cases(&mut self, generated: &Generated) -> Result<()> {
        let names = generated.worst_case_names_if_any(self.runner)?;
        for (index, name) in names.iter().enumerate() {
            let test = generated.worst_case(self.runner, name)?;
            if !self.judge(test)?.has_passed() {
                self.report.not_run = names.len() - index - 1;
                break;
            }
        }
        self.end_part(Part::Worst);
        Ok(())
    }

    fn sanitizers(&mut self) -> Result<()> {
        match self.trial.find_bad_index(self.runner, &self.passed) {
            Ok(result) => _ = self.add(result),
            Err(error) if error.is::<Cancelled>() => return Err(error),
            Err(error) => self.report.notes.push(say!(
                "indexes out of bounds were not checked: {error}",
                "没有检查下标越界：{error}"
            )),
        }
        self.end_part(Part::Sanitizers);
        Ok(())
    }

    fn judge(&mut self, test: Test) -> Result<&TestResult> {
        let result = self.trial.judge(self.runner, &test)?;
        if self.trial.has_sanitizers() && self.trial.submission().generator().is_some() {
            self.passed.push(test);
        }
        Ok(self.add(result))
    }

    fn add(&mut self, result: TestResult) -> &TestResult {
        if self.runner.cancellation.check().is_ok() {
            (self.listener)(Event::TestEnded(&result));
        }
        self.report.cases.push(result);
        &self.report.cases[self.report.cases.len() - 1]
    }

    fn end_part(&mut self, part: Part) {
        let start = self.report.cases.iter().position(|result| result.part == part);
        let Some(results) = start.map(|start| &self.report.cases[start..]) else { return };
        (self.listener)(Event::PartEnded(part, results));
        let is_interactive = self.trial.submission().conditions.checking.interactor.is_some();
        let unanswered = results.iter().filter(|it| !it.has_answer).count();
        if unanswered > 0 && matches!(part, Part::Generated | Part::Worst) && !is_interactive {
            let count = text::counted(unanswered, "input");
            self.report.notes.push(say!(
                "only the limits are checked on {count} that no reference answers",
                "有 {unanswered} 组数据没有参考程序给出答案，只检查了时间和内存"
            ));
        }
    }
}
