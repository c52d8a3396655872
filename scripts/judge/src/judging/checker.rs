//! Asks a problem's checker about an output, and reads an interactor's status as a checker's.

use super::verdict::{Failure, Verdict, runtime_verdict};
use super::vetting::Vetting;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::process::{End, Executable, Limits, Run, Runner};
use anyhow::{Result, anyhow, bail};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A checker that hangs holds up every pair, so it is given up on sooner than other helpers.
pub const LIMITS: Limits =
    Limits { idle_ms: 10_000, wall_clock_ms: 13_000, ..Limits::GENEROUS.with_time(10_000) };

/// Interpreters end with status 1 or 2 on an error of their own, which would pass for WA or PE.
/// A line of stderr that begins so gives them away: Python's, Node's and Java's stack traces.
const TRACES: [&str; 4] = ["Traceback (most recent call last)", "  File \"", "    at ", "\tat "];

/// A checker, or an interactor.
#[derive(Clone)]
pub struct Checker {
    pub program: Executable,
    /// It is known to be a Kattis validator, and takes these.
    pub validator_flags: Option<Vec<String>>,
    pub vetting: Vetting,
}

/// What a checker made of an output.
pub enum Reply {
    Accepts,
    Rejects(Failure),
    /// It failed by itself, which is no verdict.
    Breaks(anyhow::Error),
}

/// Kattis's call: `validator INPUT ANSWER FEEDBACK_DIR/ FLAGS`.
pub struct Validation {
    pub call: Executable,
    feedback: TempDir,
}

impl Checker {
    /// `JUDGE_LANGUAGE` lets it give its reasons in the user's language.
    pub fn new(program: Executable, validator_flags: Option<Vec<String>>) -> Self {
        let program = program.with_variable("JUDGE_LANGUAGE", either("en", "zh"));
        Checker { program, validator_flags, vetting: Vetting::default() }
    }

    /// The verdict on an output. A checker that would accept a wrong one too is an error.
    pub fn ask(&self, runner: &mut Runner, texts: [&[u8]; 3]) -> Result<Option<Failure>> {
        let [input, output, answer] = texts;
        let (reply, run) = self.call(runner, texts, LIMITS)?;
        match reply {
            Reply::Accepts => {}
            Reply::Rejects(failure) => return Ok(Some(failure)),
            Reply::Breaks(error) => return Err(error),
        }
        // A checker may well hang on a text that it cannot read.
        let time_ms = 900 + 2 * run.usage.cpu.as_millis() as u64;
        let limits = Limits { time_ms, idle_ms: time_ms, ..LIMITS };
        let mut call =
            |output: &[u8], answer: &[u8]| self.call(runner, [input, output, answer], limits);
        if let Some(score) = printed_score(&run).filter(|&score| score < 1.0)
            && printed_score(&call(answer, answer)?.1) == Some(1.0)
        {
            bail!(self.refusal(&say!(
                "prints a score of {score}, as those for CMS do, but its status accepts",
                "像 CMS 的检查器那样输出了得分 {score}，返回值却表示通过",
            )));
        }
        let accepts =
            |output: &[u8], answer: &[u8]| Ok(matches!(call(output, answer)?.0, Reply::Accepts));
        match self.vetting.fault_of_checker(output, answer, accepts)? {
            Some(fault) => Err(self.refusal(fault)),
            None => Ok(None),
        }
    }

    /// The error for a checker whose word cannot be trusted.
    fn refusal(&self, fault: &str) -> anyhow::Error {
        anyhow!(match self.validator_flags {
            Some(_) => say!("the validator {fault}", "验证器{fault}"),
            None => say!(
                "the checker {fault}. It is called as `checker INPUT OUTPUT ANSWER`, and must end \
                 with status 1 if OUTPUT is wrong; see docs/judging.md",
                "检查器{fault}。它的调用方式是 `checker INPUT OUTPUT ANSWER`，OUTPUT 有错时必须返回 1；见 docs/judging.md",
            ),
        })
    }

    /// Calls it as testlib's checkers are called and, unless it accepts that, as Kattis calls a
    /// validator. Only a validator ends with 42 or 43, so the user need not say which kind it is.
    fn call(&self, runner: &mut Runner, texts: [&[u8]; 3], limits: Limits) -> Result<(Reply, Run)> {
        let [input, output, answer] = texts;
        let files = [runner.file("input", input)?, runner.file("answer", answer)?];
        let validate = |runner: &mut Runner| -> Result<_> {
            let validation = self.validation(&files)?;
            let run = runner.run(&validation.call, output, limits)?;
            Ok((validation.reply(&run, limits), run))
        };
        if self.validator_flags.is_some() {
            return validate(runner);
        }
        let call = self.program.with([&files[0], &runner.file("output", output)?, &files[1]]);
        let run = runner.run(&call, b"", limits)?;
        if matches!(run.usage.end, End::Status(1..) | End::Crash(_))
            && !is_partial(&run)
            && let known @ (Reply::Accepts | Reply::Rejects(_), _) = validate(runner)?
        {
            return Ok(known);
        }
        Ok((testlib_reply(either("checker", "检查器"), &run, limits), run))
    }

    /// The call of a validator on the files of an input and of its answer.
    pub fn validation(&self, files: &[PathBuf; 2]) -> Result<Validation> {
        let feedback = tempfile::tempdir_in(files[0].parent().unwrap_or(Path::new(".")))?;
        let call = self.program.with(files).with([feedback.path().join("")]);
        Ok(Validation { call: call.with(self.validator_flags.iter().flatten()), feedback })
    }
}

impl Reply {
    fn rejection(role: &str, verdict: Verdict, reason: &[u8]) -> Self {
        let reason = text::excerpt(reason, 6);
        Reply::Rejects(Failure::new(
            verdict,
            say!("the {role} says: {reason}", "{role}说：{reason}"),
        ))
    }

    fn breakdown(role: &str, how: &str) -> Self {
        Reply::Breaks(anyhow!(say!("the {role} itself failed: {how}", "{role}本身出错了：{how}")))
    }
}

impl Validation {
    pub const ACCEPTS: i32 = 42;
    pub const REJECTS: i32 = 43;

    pub fn reply(&self, run: &Run, limits: Limits) -> Reply {
        let role = either("validator", "验证器");
        match run.usage.end {
            End::Status(Self::ACCEPTS) => Reply::Accepts,
            End::Status(Self::REJECTS) => {
                let message = std::fs::read(self.feedback.path().join("judgemessage.txt"));
                let reason = [&message.unwrap_or_default()[..], &run.stdout, &run.stderr].concat();
                Reply::rejection(role, Verdict::WrongAnswer, &reason)
            }
            _ => {
                let failure = runtime_verdict(run, limits).map(|failure| failure.detail);
                let zero =
                    either("exit status 0, where 42 or 43 is due", "返回值是 0，而应当是 42 或 43");
                Reply::breakdown(role, failure.as_deref().unwrap_or(zero))
            }
        }
    }
}

/// What a checker or an interactor says by testlib's statuses.
pub fn testlib_reply(role: &str, run: &Run, limits: Limits) -> Reply {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let has_trace = stderr.lines().any(|line| TRACES.iter().any(|start| line.starts_with(start)));
    let verdict = match (runtime_verdict(run, limits), &run.usage.end) {
        _ if is_partial(run) => Verdict::Partial,
        (None, _) => return Reply::Accepts,
        (_, End::Status(1)) if !has_trace => Verdict::WrongAnswer,
        (_, End::Status(2)) if !has_trace => Verdict::Presentation,
        (_, End::Status(7)) => Verdict::Partial,
        (Some(failure), _) => return Reply::breakdown(role, &failure.detail),
    };
    Reply::rejection(role, verdict, &[&run.stdout[..], &run.stderr].concat())
}

/// testlib's `_pc(n)` ends with status n, whichever that is, so only its words tell.
fn is_partial(run: &Run) -> bool {
    let mut lines = run.stderr.split(|&byte| byte == b'\n');
    matches!(run.usage.end, End::Status(_))
        && lines.any(|line| line.starts_with(b"partially correct"))
}

fn printed_score(run: &Run) -> Option<f64> {
    str::from_utf8(&run.stdout).ok()?.lines().next()?.trim().parse().ok()
}
