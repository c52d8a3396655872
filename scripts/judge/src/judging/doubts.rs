//! What may happen on the judge, and is not known. It fails no program, and the report tells of it.

use super::report::Report;
use super::result::TestResult;
use super::suite::Test;
use super::trial::{Graded, Trial};
use super::verdict::Verdict;
use crate::common::locale::say;
use crate::common::text;
use crate::problem::{Doubts, Submission};
use crate::process::{Limits, Runner};
use anyhow::Result;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What the runs that have passed did, and the judge might have failed them for.
#[derive(Default)]
pub struct Risks {
    /// The first test that needed more than the likely stack.
    large_stack: OnceLock<String>,
    no_last_newline: AtomicBool,
}

impl Trial<'_> {
    /// Runs the program with the stack that the judge probably has. After a crash, it gets the
    /// whole stack of its limits.
    pub(super) fn grade_as_typed(&self, runner: &mut Runner, test: &Test) -> Result<Graded> {
        let (conditions, build, risks) = (&self.submission().conditions, &self.build, &self.risks);
        let mut grade = |program, limits| self.grader.grade(runner, program, test, limits);
        let verdict = |graded: &Graded| graded.1.as_ref().map(|failure| failure.verdict);
        let graded = match conditions.doubts.stack_mb {
            Some(stack_mb) if risks.large_stack.get().is_none() => {
                let first = match &build.with_likely_stack {
                    Some(program) => grade(program, conditions.limits)?,
                    None => grade(&build.executable, Limits { stack_mb, ..conditions.limits })?,
                };
                match verdict(&first) {
                    Some(Verdict::RuntimeError) => {
                        let second = grade(&build.executable, conditions.limits)?;
                        if second.1.is_none() {
                            _ = risks.large_stack.set(text::printable(&test.name));
                        }
                        // A recursion without end fills the memory, and is better known by its crash.
                        if verdict(&second) == Some(Verdict::MemoryLimit) { first } else { second }
                    }
                    _ => first,
                }
            }
            _ => grade(&build.executable, conditions.limits)?,
        };
        if graded.1.is_none() && graded.0.stdout.last().is_some_and(|&last| last != b'\n') {
            risks.no_last_newline.store(true, Relaxed);
        }
        Ok(graded)
    }

    /// Says where the judge's verdict may differ from the report's.
    pub(super) fn add_doubts(&self, report: &mut Report) {
        let submission = self.submission();
        match report.first_failure() {
            Some(failure) => report.notes.extend(on_failure(submission, failure, report)),
            None => report.warnings.extend(on_speed(submission, report)),
        }
        let Some(judge) = submission.conditions.building.judge.map(|judge| &judge.name) else {
            return;
        };
        let Doubts { memory_mb, stack_mb, last_newline, .. } = submission.conditions.doubts;
        if let Some((mb, test)) = stack_mb.zip(self.risks.large_stack.get()) {
            report.warnings.push(say!(
                "{test} needs more than {mb} MB of stack, which may be all that {judge} gives: avoid deep recursion and large local arrays",
                "{test} 需要的栈超过 {mb} MB，在 {judge} 上可能栈溢出：请避免很深的递归和很大的局部数组",
            ));
        }
        let largest =
            report.cases.iter().filter(|it| it.has_passed()).max_by_key(|it| it.memory_kb);
        if let Some((mb, test)) = memory_mb.zip(largest).filter(|(mb, it)| it.memory_kb > 1024 * mb)
        {
            let test = text::printable(&test.name);
            report.warnings.push(say!(
                "{test} needs more than the {mb} MB that {judge} usually gives; this problem's limit there is not known",
                "{test} 用的内存超过 {judge} 通常给的 {mb} MB；不知道这道题在那里的内存限制",
            ));
        }
        if last_newline && self.risks.no_last_newline.load(Relaxed) {
            report.warnings.push(say!(
                "the output's last line has no newline, which may be a Presentation Error on {judge}",
                "输出的最后一行没有换行，在 {judge} 上可能被判为格式错误",
            ));
        }
    }
}

fn on_failure(submission: &Submission, failure: &TestResult, report: &Report) -> Vec<String> {
    let Submission { problem, program, conditions, .. } = submission;
    let mut notes = Vec::new();
    // The tests beside a loose file may well be the judge's own.
    if let Some(judge) = conditions.judge.map(|judge| &judge.name)
        && problem.is_in_checkout()
        && !program.is_own()
        && !report.failures().any(|it| it.is_sample() || it.verdict == Verdict::Missing)
    {
        notes.push(say!(
            "these tests follow the statement; {judge}'s own may be weaker, and let this program pass",
            "这些测试点是按题面出的；{judge} 自己的数据可能更弱，这个程序在那里也许能通过",
        ));
    }
    if failure.verdict == Verdict::TimeLimit && conditions.doubts.is_time_a_guess {
        notes.push(say!(
            "the problem states no time limit, so this one is a guess; --time-limit-ms sets it",
            "题目没有给出时间限制，这里用的是默认值；可以用 --time-limit-ms 指定",
        ));
    }
    notes
}

fn on_speed(Submission { conditions, .. }: &Submission, report: &Report) -> Option<String> {
    let (judge, safe_ms) = (&conditions.building.judge?.name, conditions.doubts.time_ms?);
    let most = report.cases.iter().map(|it| it.cpu_ms).max().filter(|&most| most > safe_ms)?;
    let limit = conditions.limits.time_ms;
    Some(say!(
        "{judge} is several times slower than a current machine, so {most} ms here may be over its {limit} ms",
        "{judge} 的评测机比现在的电脑慢好几倍，这里的 {most} ms 到了那里可能超过 {limit} ms 的限制",
    ))
}
