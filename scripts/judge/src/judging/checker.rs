//! Asks a problem's checker about an output, and reads an interactor's status as a checker's.

use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::text;
use crate::process::{End, Executable, Limits, Run, Runner};
use anyhow::{Result, bail};

/// A checker that hangs holds up every pair, so it is given up on sooner than other helpers.
pub const LIMITS: Limits =
    Limits { idle_ms: 10_000, wall_clock_ms: 13_000, ..Limits::GENEROUS.with_time(10_000) };

/// Interpreters end with status 1 or 2 on an error of their own, which would pass for WA or PE.
/// A line of stderr that begins so gives them away: Python's, Node's and Java's stack traces.
const TRACES: [&str; 4] = ["Traceback (most recent call last)", "  File \"", "    at ", "\tat "];

/// Calls it as testlib's checkers are called, `checker INPUT OUTPUT ANSWER`.
///
/// Unless it accepts that, it is also called as Kattis calls a validator. Only a validator ends
/// with 42 or 43, so the user need not say which kind it is.
pub fn ask(
    checker: &Executable,
    runner: &mut Runner,
    texts: [&[u8]; 3],
) -> Result<Option<Failure>> {
    let [input, output, answer] = [("input", texts[0]), ("output", texts[1]), ("answer", texts[2])]
        .map(|(name, text)| runner.file(name, text));
    let (input, output, answer) = (input?, output?, answer?);
    let run = runner.run(&checker.with([&input, &output, &answer]), b"", LIMITS)?;
    if matches!(run.usage.end, End::Status(1..) | End::Crash(_)) {
        let feedback = tempfile::tempdir_in(input.with_file_name(""))?;
        let call = checker.with([input, answer, feedback.path().join("")]);
        let validation = runner.run(&call, texts[1], LIMITS)?;
        match validation.usage.end {
            End::Status(42) => return Ok(None),
            End::Status(43) => {
                let message = std::fs::read(feedback.path().join("judgemessage.txt"));
                let reason = [message.unwrap_or_default(), validation.stdout, validation.stderr];
                let detail = format!("the validator says: {}", text::excerpt(&reason.concat(), 6));
                return Ok(Some(Failure::new(Verdict::WrongAnswer, detail)));
            }
            _ => {}
        }
    }
    verdict_of("checker", &run, LIMITS)
}

/// What a checker or an interactor says by testlib's statuses. Its own failure is an error.
pub fn verdict_of(role: &str, run: &Run, limits: Limits) -> Result<Option<Failure>> {
    let Some(failure) = runtime_verdict(run, limits) else { return Ok(None) };
    let stderr = String::from_utf8_lossy(&run.stderr);
    let has_trace = stderr.lines().any(|line| TRACES.iter().any(|start| line.starts_with(start)));
    let verdict = match run.usage.end {
        End::Status(1) if !has_trace => Verdict::WrongAnswer,
        End::Status(2) if !has_trace => Verdict::Presentation,
        End::Status(7) => Verdict::Partial,
        _ => bail!("the {role} itself failed: {}", failure.detail),
    };
    let reason = text::excerpt(&[&run.stdout[..], &run.stderr].concat(), 6);
    Ok(Some(Failure::new(verdict, format!("the {role} says: {reason}"))))
}
