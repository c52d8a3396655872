//! Prints a program's results as they come. It decides nothing about them.

mod explanation;

pub use explanation::Explanation;

use super::style::{FAINT, TITLE, colour_of, print_error, print_warnings};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{Diagnosis, Event, Part, Report, Scope, TestResult, Trial, Verdict};
use crate::problem::{Role, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Verbosity {
    /// A line for the problem, and a row for each failure.
    Summary,
    /// A heading, and a row for each test.
    Table,
    /// A row for each failure and each worst case.
    Lesson,
}

struct Printer<'a> {
    submission: &'a Submission,
    verbosity: Verbosity,
    /// Whether a test that passes has its stderr shown too.
    shows_stderr: bool,
}

/// Tests a program, and prints its results and an explanation of its first failure.
pub fn test_and_print(
    compiler: &Compiler,
    runner: &mut Runner,
    submission: &Submission,
    scope: Scope,
    verbosity: Verbosity,
) -> Result<(Report, Diagnosis)> {
    let trial = Trial::new(compiler, submission)?;
    let is_alone = matches!(scope, Scope::One(_));
    let printer =
        Printer { submission, verbosity, shows_stderr: is_alone || submission.options.debug };
    if verbosity == Verbosity::Table {
        printer.heading();
    }
    let report = trial.run(runner, scope, &mut |event| printer.event(event))?;
    print_notes(&report);

    let mut diagnosis = Diagnosis::default();
    if let Some(failure) = report.first_failure() {
        diagnosis = trial.diagnose(runner, failure)?;
        let others = &Vec::from_iter(report.failures().skip(1));
        Explanation { trial: &trial, failure, diagnosis: &diagnosis, others, is_alone }.print();
    }
    report.error.iter().for_each(|error| print_error(&report.name, error));
    Ok((report, diagnosis))
}

/// Prints what was not run or not checked, and the compiler's warnings.
pub fn print_notes(report: &Report) {
    let last = report.cases.last().filter(|it| it.verdict.is_over_a_limit() && report.not_run > 0);
    let not_run = last.map(|TestResult { verdict, .. }| {
        let (count, tests) = (report.not_run, text::counted(report.not_run, "more test"));
        say!(
            "stopped at the first {verdict}, with {tests} of this part not run",
            "遇到 {verdict} 就停止了，这一部分还有 {count} 个测试点没有运行",
        )
    });
    for note in report.notes.iter().chain(&not_run) {
        println!("  {FAINT}{}{FAINT:#}", text::printable(note));
    }
    print_warnings(&report.warnings);
}

impl Printer<'_> {
    fn heading(&self) {
        let Submission { problem, conditions, .. } = self.submission;
        let (time_ms, memory_mb) = (conditions.limits.time_ms, conditions.limits.memory_mb);
        let name = text::printable(&problem.name);
        let heading = format!("{TITLE}{name}{TITLE:#}  within {time_ms} ms and {memory_mb} MB");
        println!("{heading}  {FAINT}{}{FAINT:#}", self.caption());
    }

    /// The problem's title or the program's file, and the judge.
    fn caption(&self) -> String {
        let Submission { problem, program, conditions, .. } = self.submission;
        let what = match program.role {
            Role::Solution => text::printable(&problem.settings.title),
            _ => text::path(&program.file),
        };
        let judge = conditions.judge.map_or(String::new(), |it| format!(" (as on {})", it.name));
        (what + &judge).trim_start().into()
    }

    fn event(&self, event: Event) {
        match (event, self.verbosity) {
            (Event::TestEnded(result), Verbosity::Table | Verbosity::Lesson) => match result.part {
                _ if !result.has_passed() => self.row(result),
                Part::Pairs if self.verbosity == Verbosity::Lesson => {}
                Part::Pairs | Part::Worst => self.row(result),
                Part::Generated if self.shows_stderr && result.stderr.is_some() => self.row(result),
                Part::Generated | Part::Sanitizers => {}
            },
            (Event::TestEnded(_), Verbosity::Summary) => {}
            (Event::PartEnded(_, results), Verbosity::Summary) => self.summary(results),
            (Event::PartEnded(part, results), _) if results.iter().all(TestResult::has_passed) => {
                let count = results.len();
                let name = match part {
                    Part::Pairs if self.verbosity == Verbosity::Lesson => {
                        say!("stored tests: {count}", "固定测试点：{count} 个")
                    }
                    Part::Generated => say!("generated inputs: {count}", "随机数据：{count} 组"),
                    Part::Sanitizers => {
                        let remark = either("no index is out of bounds", "没有下标越界");
                        return println!(
                            "  {}AC{:#}{:21}{remark}",
                            colour_of(true),
                            colour_of(true),
                            ""
                        );
                    }
                    Part::Pairs | Part::Worst => return,
                };
                print_row(Verdict::Right, results, &name);
            }
            (Event::PartEnded(..), _) => {}
        }
    }

    fn row(&self, result: &TestResult) {
        // A difference says little in one line.
        let has_checker = self.submission.conditions.checking.comparison.rule().is_none();
        let reason = result.detail.iter().flat_map(|detail| detail.lines()).next();
        let reason = reason.filter(|_| {
            result.part != Part::Sanitizers && (has_checker || !result.verdict.is_about_output())
        });
        let reason = reason.map_or(String::new(), |it| format!("  {FAINT}{it}{FAINT:#}"));
        let name = result.saved_as.clone().unwrap_or_else(|| text::printable(&result.name));
        print_row(result.verdict, std::slice::from_ref(result), &(name + &reason));
        if let Some(end) = result.stderr.as_ref().filter(|_| self.shows_stderr) {
            println!("      stderr ends:\n{}", text::indented(end, 8));
        }
    }

    fn summary(&self, results: &[TestResult]) {
        let Submission { problem, conditions, .. } = self.submission;
        let (time_ms, memory_mb) = (conditions.limits.time_ms, conditions.limits.memory_mb);
        let passed = results.iter().filter(|result| result.has_passed()).count();
        let (name, colour) = (text::printable(&problem.name), colour_of(passed == results.len()));
        let (cpu_ms, peak) = most_used(results);
        let score = format!("{passed:>2}/{:<2} passed", results.len());
        let used = format!("{cpu_ms:>5} of {time_ms:>4} ms {peak:>9} of {memory_mb:>3} MB");
        println!(
            "{TITLE}{name:20}{TITLE:#} {colour}{score}{colour:#} {used}  {FAINT}{}{FAINT:#}",
            self.caption()
        );
        results.iter().filter(|result| !result.has_passed()).for_each(|result| self.row(result));
    }
}

/// The most CPU time and the most memory that any of the tests took.
fn most_used(results: &[TestResult]) -> (u64, String) {
    let most = |of: fn(&TestResult) -> u64| results.iter().map(of).max().unwrap_or(0);
    (most(|result| result.cpu_ms), text::megabytes(1024 * most(|result| result.memory_kb)))
}

fn print_row(verdict: Verdict, results: &[TestResult], name: &str) {
    let (colour, (cpu_ms, memory)) = (colour_of(verdict == Verdict::Right), most_used(results));
    println!("  {colour}{verdict:3}{colour:#} {cpu_ms:>5} ms {memory:>9}  {name}");
}
