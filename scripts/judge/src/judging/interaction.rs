//! The verdict on a dialogue with an interactor, which is called as testlib's or as Kattis's are.

use super::checker::{self, Checker, Reply, Validation};
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::process::{Conversation, End, Executable, Limits, Run, Runner};
use anyhow::{Result, bail, ensure};

/// One case of an interactive problem.
pub struct Interaction<'a> {
    pub interactor: &'a Checker,
    pub input: &'a [u8],
    pub answer: Option<&'a [u8]>,
    /// The solution's.
    pub limits: Limits,
}

impl Interaction<'_> {
    /// The run's `stdout` is what the interactor wrote to its file OUTPUT, for a checker to read.
    pub fn judge(
        &self,
        runner: &mut Runner,
        solution: &Executable,
    ) -> Result<(Run, Option<Failure>)> {
        let (talk, reply) = self.hold(runner, solution)?;
        let transcript = match text::indented(&text::tail(&talk.last_lines, 8), 2).as_str() {
            "" => say!("\nneither wrote anything", "\n双方都没有输出"),
            lines => say!("\nthe dialogue ends:\n{lines}", "\n交互的最后几行：\n{lines}"),
        };
        let failure = match (runtime_verdict(&talk.solution, self.limits), reply) {
            (_, Reply::Breaks(error)) if talk.interactor_ended_first => {
                bail!("{error:#}{transcript}")
            }
            (own, Reply::Rejects(failure)) if talk.interactor_ended_first || own.is_none() => {
                Some(failure.with_stderr(&talk.solution.stderr))
            }
            // Few interactors are ready for the end of their input.
            (None, Reply::Breaks(error)) => {
                let detail = say!(
                    "it ended while the interactor waited for more, and then {error:#}",
                    "交互器还在等待，程序就结束了，随后{error:#}"
                );
                Some(Failure::new(Verdict::WrongAnswer, detail).with_stderr(&talk.solution.stderr))
            }
            (own, _) => own,
        };
        Ok((talk.solution, failure.map(|it| Failure { detail: it.detail + &transcript, ..it })))
    }

    /// It is an error if an interactor that no checker follows accepts garbage.
    pub fn vet(&self, runner: &mut Runner) -> Result<()> {
        let accepts = |garbage: &[u8]| {
            let talker = Executable::new("cat").with([runner.file("garbage", garbage)?]);
            Ok(matches!(self.hold(runner, &talker)?.1, Reply::Accepts))
        };
        ensure!(
            !self.interactor.vetting.is_lax_interactor(accepts)?,
            either(
                "the interactor accepts anything, even garbage. Its status must tell of a wrong \
                 reply; see docs/judging.md",
                "交互器什么回答都接受，连乱写的也接受。回答有错时，它的返回值必须表明这一点；见 docs/judging.md",
            )
        );
        Ok(())
    }

    fn hold(&self, runner: &mut Runner, solution: &Executable) -> Result<(Conversation, Reply)> {
        let Interaction { interactor, limits, .. } = *self;
        // It lives as long as the solution does, and then has a checker's time.
        let its_limits = Limits {
            time_ms: limits.time_ms + checker::LIMITS.time_ms,
            wall_clock_ms: limits.wall_clock_ms + checker::LIMITS.wall_clock_ms,
            ..checker::LIMITS
        };
        let converse = |runner: &mut Runner, call: &Executable, accepting_status| {
            runner.converse([(solution, limits), (call, its_limits)], accepting_status)
        };
        let files = |runner: &Runner| -> Result<_> {
            let answer = runner.file("answer", self.answer.unwrap_or_default())?;
            Ok([runner.file("input", self.input)?, answer])
        };
        if interactor.validator_flags.is_none() {
            let ([input, answer], output) = (files(runner)?, runner.file("output", b"")?);
            let call = interactor.program.with([&input, &output]).with(self.answer.map(|_| answer));
            let mut talk = converse(runner, &call, 0)?;
            // Only a validator ends so, and then it was called in the wrong way.
            let end = &talk.interactor.usage.end;
            if !matches!(end, End::Status(Validation::ACCEPTS | Validation::REJECTS)) {
                talk.solution.stdout = std::fs::read(output).unwrap_or_default();
                let role = either("interactor", "交互器");
                let reply = checker::testlib_reply(role, &talk.interactor, its_limits);
                return Ok((talk, reply));
            }
        }
        let validation = interactor.validation(&files(runner)?)?;
        let talk = converse(runner, &validation.call, Validation::ACCEPTS)?;
        let reply = validation.reply(&talk.interactor, its_limits);
        Ok((talk, reply))
    }
}
