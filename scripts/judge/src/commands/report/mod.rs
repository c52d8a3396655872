//! Prints a program's results as they come. It decides nothing about them.

mod explanation;

pub use explanation::{Explanation, block, paragraph, shown};

use super::style::{FAINT, TITLE, colour_of, print_error, print_warnings};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::judging::{Diagnosis, Event, Part, Report, Scope, TestResult, Trial, Verdict};
use crate::problem::{Role, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use itertools::Itertools;

/// So many lines are enough for a difference, a stack trace or a compiler's first error.
const REASON_LINES: usize = 8;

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

/// Runs a trial, and prints its results and an explanation of one failure.
pub fn run_and_print(
    trial: &Trial,
    runner: &mut Runner,
    scope: Scope,
    verbosity: Verbosity,
) -> Result<(Report, Diagnosis)> {
    let submission = trial.submission();
    runner.cancellation.check()?;
    let is_alone = matches!(scope, Scope::One(_));
    let printer =
        Printer { submission, verbosity, shows_stderr: is_alone || submission.options.debug };
    if verbosity == Verbosity::Table {
        printer.heading();
    }
    let report = trial.run(runner, scope, &mut |event| printer.event(event))?;
    print_notes(&report);

    let mut diagnosis = Diagnosis::default();
    if let Some(failure) = report.smallest_failure() {
        diagnosis = trial.diagnose(runner, failure)?;
        runner.cancellation.check()?;
        Explanation { trial, failure, diagnosis: &diagnosis, is_alone }.print();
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
        let limits = say!(
            "within {time_ms} ms and {memory_mb} MB",
            "时间限制 {time_ms} ms，内存限制 {memory_mb} MB"
        );
        println!("{TITLE}{name}{TITLE:#}  {limits}  {FAINT}{}{FAINT:#}", self.caption());
    }

    /// The problem's title or the program's file, and the judge.
    fn caption(&self) -> String {
        let Submission { problem, program, conditions, .. } = self.submission;
        let what = match program.role {
            // The manifest's title is in English.
            Role::Solution if problem.settings.lesson.is_some() => {
                either(text::printable(&problem.settings.title), String::new())
            }
            Role::Solution => text::printable(&problem.settings.title),
            _ => text::path(&program.file),
        };
        let judge = conditions.judge.map(|judge| &judge.name);
        let judge =
            judge.map_or(String::new(), |name| say!(" (as on {name})", "（按 {name} 的要求）"));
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
            println!(
                "      {}\n{}",
                either("stderr ends:", "标准错误输出的末尾："),
                text::indented(end, 8)
            );
        }
    }

    fn summary(&self, results: &[TestResult]) {
        let Submission { problem, conditions, .. } = self.submission;
        let (time_ms, memory_mb) = (conditions.limits.time_ms, conditions.limits.memory_mb);
        let passed = results.iter().filter(|result| result.has_passed()).count();
        let (name, colour) = (text::printable(&problem.name), colour_of(passed == results.len()));
        let (cpu_ms, peak) = most_used(results);
        let count = results.len();
        let score = say!("{passed:>2}/{count:<2} passed", "通过 {passed:>2}/{count:<2}");
        let used = say!(
            "{cpu_ms:>5} of {time_ms:>4} ms {peak:>9} of {memory_mb:>3} MB",
            "{cpu_ms:>5} / {time_ms:>4} ms {peak:>9} / {memory_mb:>3} MB"
        );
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

/// The verdict on a program, and the whole reason for it on one line.
pub fn in_one_line(report: &Report) -> (&'static str, String) {
    let (verdict, reason) = match (report.first_failure(), &report.error) {
        (Some(TestResult { verdict, name, saved_as, detail, .. }), _) => {
            let name = saved_as.clone().unwrap_or(text::printable(name));
            ((*verdict).into(), format!("{name}: {}", detail.as_deref().unwrap_or_default()))
        }
        (None, Some(error)) => ("ERR", format!("{error:#}")),
        (None, None) => {
            let (count, tests) = (report.cases.len(), text::counted(report.cases.len(), "test"));
            return ("AC", say!("{tests}", "{count} 个测试点"));
        }
    };
    // A line of marks that point at the line above means nothing once they are joined.
    let lines = reason.lines().filter(|line| line.contains(char::is_alphanumeric));
    (verdict, lines.take(REASON_LINES).map(|line| line.split_whitespace().join(" ")).join("  "))
}
