//! The verdict on a dialogue with an interactor, which is called as testlib's are.

use super::checker;
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::text;
use crate::process::{End, Executable, Limits, Run, Runner};
use anyhow::{Result, bail};

/// The run's `stdout` is what the interactor wrote to its file OUTPUT, for a checker to read.
pub fn judge(
    runner: &mut Runner,
    [solution, interactor]: [&Executable; 2],
    input: &[u8],
    answer: Option<&[u8]>,
    limits: Limits,
) -> Result<(Run, Option<Failure>)> {
    let output = runner.file("output", b"")?;
    let answer = answer.map(|answer| runner.file("answer", answer)).transpose()?;
    let call = interactor.with([runner.file("input", input)?, output.clone()]).with(answer);
    // It lives as long as the solution does, and then has a checker's time.
    let its_limits = Limits {
        time_ms: limits.time_ms + checker::LIMITS.time_ms,
        wall_clock_ms: limits.wall_clock_ms + checker::LIMITS.wall_clock_ms,
        ..checker::LIMITS
    };
    let talk = runner.converse([(solution, limits), (&call, its_limits)])?;
    let transcript = match text::ending(&talk.ending, 8).as_str() {
        "" => "\nneither wrote anything".to_string(),
        lines => format!("\nthe dialogue ends:\n{}", text::indented(lines, 2)),
    };

    let own = runtime_verdict(&talk.solution, limits);
    let has_rejected = talk.interactor_ended_first && talk.interactor.usage.end != End::Status(0);
    let failure = match own {
        Some(failure) if !has_rejected => Some(failure),
        _ => match checker::verdict_of("interactor", &talk.interactor, its_limits) {
            Ok(verdict) => verdict,
            Err(error) if talk.interactor_ended_first => bail!("{error:#}{transcript}"),
            // Few interactors are ready for the end of their input.
            Err(error) => {
                let detail =
                    format!("it ended while the interactor waited for more, and then {error:#}");
                Some(Failure::new(Verdict::WrongAnswer, detail))
            }
        }
        .map(|failure| failure.with_stderr(&talk.solution.stderr)),
    };
    let failure = failure.map(|it| Failure { detail: it.detail + &transcript, ..it });
    Ok((Run { stdout: std::fs::read(output).unwrap_or_default(), ..talk.solution }, failure))
}
