//! One program's results on one problem, which are printed part by part as they come.

use super::explanation::{explain, warn_of_luck};
use crate::commands::style::{FAINT, Score, TITLE, colour_of, print_error, print_warnings};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{CaseResult, Generated, Part, Results, Trial, Verdict, find_case};
use crate::problem::{Overrides, Target};
use crate::process::Runner;
use anstream::{print, println};
use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;

/// What to test.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope<'a> {
    Case(&'a str),
    Pairs,
    /// Also what stress has saved, and the generator's inputs.
    Whole,
    /// The same, but no pair is tried after one that fails.
    UntilFailure,
}

/// What to print.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Nothing,
    Failures,
    EveryTest,
}

/// This is also a problem of `--json`.
#[derive(Default, Serialize)]
pub struct Report {
    name: String,
    /// The file under test, from the checkout's root if it is in there.
    pub program: Option<String>,
    title: String,
    judge: Option<&'static str>,
    time_limit_ms: u64,
    memory_limit_mb: u64,
    /// Why it could not be tested, or why the judge would not compile it.
    pub error: Option<String>,
    pub cases: Vec<CaseResult>,
    /// From the compiler of a C or C++ program.
    pub warnings: Vec<String>,
    /// The pairs that an attempt was spared, because its judge would never give them.
    left_out: Vec<String>,
    /// Of the first failure's input, from 1, if that has been found out.
    #[serde(skip)]
    pub failing_case: Option<usize>,
}

/// A report in the making.
struct Reporter<'a> {
    report: Report,
    trial: &'a Trial<'a>,
    scope: Scope<'a>,
    detail: Detail,
}

impl Report {
    pub fn of(
        compiler: &mut Compiler,
        runner: &mut Runner,
        target: &Target,
        overrides: &Overrides,
        (scope, detail): (Scope, Detail),
    ) -> Result<Report> {
        let conditions = target.test_conditions(overrides);
        let chosen = match scope {
            Scope::Case(name) => Some(find_case(compiler, target, &conditions, name)?),
            _ => None,
        };
        let trial = &Trial::new(compiler, target, overrides)?;
        let file = target.program_under_test();
        let report = Report {
            name: target.name.clone(),
            program: Some(file.strip_prefix(target.base()).unwrap_or(file).display().to_string()),
            title: target.settings.title.clone(),
            judge: conditions.judge.map(|judge| judge.name.as_str()),
            time_limit_ms: conditions.limits.time_ms,
            memory_limit_mb: conditions.limits.memory_mb,
            ..Report::default()
        };
        let mut reporter = Reporter { report, trial, scope, detail };
        let ran = match chosen {
            Some(pair) => trial.on_chosen(compiler, runner, pair).map(|case| {
                reporter.add(Results { part: Part::Pairs, cases: vec![case], unanswered: 0 })
            }),
            None => reporter.run_parts(compiler, runner),
        };

        let mut report = reporter.report;
        let error = ran.and_then(|()| trial.candidate.compiles_on_judge()).err();
        report.error = error.map(|error| format!("{error:#}"));
        report.warnings = trial.candidate.warnings(report.first_failure().is_none());
        if detail > Detail::Nothing {
            print_warnings(&report.warnings);
            let failures = report.failures().collect_vec();
            report.failing_case =
                explain(compiler, runner, trial, &failures, matches!(scope, Scope::Case(_)));
            if overrides.is_practice && report.score().is_clean() {
                warn_of_luck(compiler, runner, trial, &report.cases);
            }
            report.error.iter().for_each(|error| print_error(&report.name, error));
        }
        Ok(report)
    }

    /// Of a problem that could not be tested at all.
    pub fn broken(name: String, error: &anyhow::Error, detail: Detail) -> Report {
        let error = format!("{error:#}");
        if detail > Detail::Nothing {
            print_error(&name, &error);
        }
        Report { name, error: Some(error), ..Report::default() }
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.failures().next()
    }

    fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.verdict != Verdict::Right)
    }

    /// A problem that could not be tested is one failure.
    pub fn score(&self) -> Score {
        let cases = self.cases.iter().map(|case| Score::of_one(case.verdict == Verdict::Right));
        cases.chain(self.error.iter().map(|_| Score::of_one(false))).sum()
    }
}

impl Reporter<'_> {
    /// A part that fails ends the test.
    fn run_parts(&mut self, compiler: &mut Compiler, runner: &mut Runner) -> Result<()> {
        let (trial, target) = (self.trial, self.trial.target);
        let saved =
            if self.scope == Scope::Pairs { Vec::new() } else { trial.counterexamples()? };
        let (given, left_out): (Vec<_>, Vec<_>) = (target.pairs()?.into_iter().chain(saved))
            .partition(|pair| target.gets_pair(pair, trial.conditions()));
        self.report.left_out = left_out.into_iter().map(|pair| pair.name).collect();
        let mut cases = Vec::new();
        let ran: Result<()> = given.iter().try_for_each(|pair| {
            let has_failed =
                cases.last().is_some_and(|it: &CaseResult| it.verdict != Verdict::Right);
            if !(has_failed && self.scope == Scope::UntilFailure) {
                cases.push(trial.on_pair(runner, pair)?);
            }
            Ok(())
        });
        self.add(Results { part: Part::Pairs, cases, unanswered: 0 });
        ran?;
        ensure!(!given.is_empty(), "no pairs to test: {}", target.how_to_add_pairs());
        if self.scope == Scope::Pairs || self.report.first_failure().is_some() {
            return Ok(());
        }

        let Some(generated) = Generated::of(compiler, target, trial.conditions())? else {
            if target.data_folder().is_some() {
                self.remark("only the pairs are tested: the problem has no generator");
            }
            return Ok(());
        };
        self.add(trial.on_random_tests(compiler, &generated)?);
        if self.report.first_failure().is_none() {
            self.add(trial.on_worst_cases(compiler, runner, &generated)?);
        }
        Ok(())
    }

    fn add(&mut self, Results { part, mut cases, unanswered }: Results) {
        cases.iter_mut().for_each(|case| case.part = part);
        if self.detail > Detail::Nothing && !cases.is_empty() {
            self.print(part, &cases);
        }
        let is_practice = self.trial.overrides.is_practice;
        if part == Part::Pairs && !self.report.left_out.is_empty() && !is_practice {
            let Report { left_out, judge, .. } = &self.report;
            let count = text::counted(left_out.len(), "pair");
            let (names, judge) = (left_out.join(", "), judge.unwrap_or("the statement"));
            self.remark(&format!("{count} left out, as not legal for {judge}: {names}"));
        }
        if unanswered > 0 {
            let count = text::counted(unanswered, "input");
            self.remark(&format!(
                "only the limits are checked on {count} that no reference answers"
            ));
        }
        self.report.cases.extend(cases);
    }

    fn remark(&self, remark: &str) {
        if self.detail > Detail::Nothing {
            println!("  {FAINT}{}{FAINT:#}", text::printable(remark));
        }
    }

    fn print(&self, part: Part, cases: &[CaseResult]) {
        let (passed, failed): (Vec<_>, Vec<_>) =
            cases.iter().partition(|case| case.verdict == Verdict::Right);
        let rows = match part {
            Part::Pairs => {
                self.print_summary(passed.len(), cases);
                if self.detail == Detail::EveryTest {
                    cases.iter().collect()
                } else {
                    failed.clone()
                }
            }
            Part::Generated => {
                if let count @ 1.. = passed.len() {
                    let name = say!("generated inputs: {count}", "随机数据：{count} 组");
                    print_row(Verdict::Right, most_used(passed), &name);
                }
                failed.clone()
            }
            Part::Worst => cases.iter().collect_vec(),
        };
        let shows_stderr = matches!(self.scope, Scope::Case(_)) || self.trial.overrides.debug;
        for case in rows {
            // The first failure is explained in full below, and a difference says little in a line.
            let is_explained = failed.first().is_some_and(|first| first.name == case.name);
            let reason = case.detail.iter().flat_map(|detail| detail.lines()).next();
            let reason = reason
                .filter(|reason| !is_explained && !reason.starts_with(either("line ", "第 ")));
            let reason = reason.map_or(String::new(), |it| format!("  {FAINT}{it}{FAINT:#}"));
            print_row(case.verdict, most_used([case]), &(text::printable(&case.name) + &reason));
            if let Some(end) = case.stderr.as_ref().filter(|_| shows_stderr) {
                println!("      stderr ends:\n{}", text::indented(end, 8));
            }
        }
    }

    fn print_summary(&self, passed: usize, cases: &[CaseResult]) {
        let (Report { name, title, judge, time_limit_ms, memory_limit_mb, .. }, target) =
            (&self.report, self.trial.target);
        let (name, colour) = (text::printable(name), colour_of(passed == cases.len()));
        if self.trial.overrides.is_practice {
            let count = cases.len();
            let score = say!(
                "{passed} of {count} stored tests pass",
                "{count} 个固定测试点，通过 {passed} 个"
            );
            return println!("{colour}{score}{colour:#}");
        }
        let (cpu_ms, peak) = most_used(cases);
        let what =
            if matches!(self.scope, Scope::Whole | Scope::UntilFailure) { "pairs " } else { "" };
        let score = format!("{passed:>2}/{:<2} {what}passed", cases.len());
        let used =
            format!("{cpu_ms:>5} of {time_limit_ms:>4} ms {peak:>9} of {memory_limit_mb:>3} MB");
        let caption = match target.attempt.is_none() && !target.has_other_source {
            true => text::printable(title),
            false => text::path(target.program_under_test()),
        };
        let judge = judge.map_or(String::new(), |judge| format!(" (as on {judge})"));
        print!("{TITLE}{name:20}{TITLE:#} {colour}{score}{colour:#} {used}");
        println!("  {FAINT}{}{FAINT:#}", (caption + &judge).trim_start());
    }
}

/// The most CPU time and the most memory that any of the cases took.
fn most_used<'a>(cases: impl IntoIterator<Item = &'a CaseResult>) -> (u64, String) {
    let (cpu_ms, memory_kb) = (cases.into_iter())
        .fold((0, 0), |(cpu, memory), case| (case.cpu_ms.max(cpu), case.memory_kb.max(memory)));
    (cpu_ms, text::megabytes(1024 * memory_kb))
}

fn print_row(verdict: Verdict, (cpu_ms, memory): (u64, String), name: &str) {
    let colour = colour_of(verdict == Verdict::Right);
    println!("  {colour}{verdict:3}{colour:#} {cpu_ms:>5} ms {memory:>9}  {name}");
}
