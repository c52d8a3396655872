//! Asks a problem's checker about an output.

use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::text;
use crate::process::{End, Executable, Limits, Runner};
use anyhow::{Result, bail};

/// A checker that hangs holds up every pair, so it is given up on sooner than other helpers.
const LIMITS: Limits =
    Limits { idle_ms: 10_000, wall_clock_ms: 13_000, ..Limits::GENEROUS.with_time(10_000) };

/// Interpreters end with status 1 or 2 on an error of their own, which would pass for WA or PE.
/// A line of stderr that begins so gives them away: Python's, Node's and Java's stack traces.
const TRACES: [&str; 4] = ["Traceback (most recent call last)", "  File \"", "    at ", "\tat "];

/// Calls it as testlib's checkers are called: `checker INPUT OUTPUT ANSWER`.
pub fn ask(
    checker: &Executable,
    runner: &mut Runner,
    texts: [&[u8]; 3],
) -> Result<Option<Failure>> {
    let files =
        ["input", "output", "answer"].iter().zip(texts).map(|(name, text)| runner.file(name, text));
    let call = checker.with(files.collect::<Result<Vec<_>>>()?);
    let run = runner.run(&call, b"", LIMITS)?;
    let Some(failure) = runtime_verdict(&run, LIMITS) else { return Ok(None) };

    let stderr = String::from_utf8_lossy(&run.stderr);
    let has_trace = stderr.lines().any(|line| TRACES.iter().any(|start| line.starts_with(start)));
    let verdict = match run.usage.end {
        End::Status(1) if !has_trace => Verdict::WrongAnswer,
        End::Status(2) if !has_trace => Verdict::Presentation,
        _ => bail!("the checker itself failed: {}", failure.detail),
    };
    let reason = text::excerpt(&[run.stdout, run.stderr].concat(), 6);
    Ok(Some(Failure { verdict, detail: format!("the checker says: {reason}") }))
}
