//! Runs a program on a test, and gives the verdict that its judge would.

use super::checker::Checker;
use super::difference;
use super::interaction::Interaction;
use super::stderr;
use super::suite::{Answer, Test};
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::locale::{either, say};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{Checking, Comparison, Language, Purpose, Submission};
use crate::process::{End, Executable, Limits, Run, Runner};
use anyhow::{Context, Result, bail};
use judge_compare::{Rule, count_tokens, difference_ignoring_case};

pub struct Grader {
    checking: Checking,
    /// What to suggest after a crash.
    on_crash: Option<&'static str>,
    checker: Option<Checker>,
    interactor: Option<Checker>,
}

impl Grader {
    pub fn new(
        compiler: &Compiler,
        Submission { problem, program, purpose, conditions, .. }: &Submission,
    ) -> Result<Self> {
        let checking = &conditions.checking;
        let (file, flags) = match &checking.comparison {
            Comparison::Checker(file) => (Some(file), None),
            Comparison::Validator { program, flags } => (Some(program), Some(flags)),
            Comparison::Unsupported(why) if checking.interactor.is_none() => bail!("{why}"),
            _ => (None, None),
        };
        let build = |program| -> Result<_> {
            let flags = flags.filter(|_| file == Some(program)).cloned();
            Ok(Checker::new(compiler.helper(problem, program)?, flags))
        };
        // An interactive validator has had its say when the dialogue ends.
        let checker = file.filter(|_| flags.is_none() || checking.interactor.is_none());
        let checker = checker.map(build).transpose()?;
        let interactor = checking.interactor.as_ref().map(build);
        let interactor = interactor
            .transpose()
            .context(either("an interactive problem needs its interactor", "交互题需要交互器"))?;
        // Python and Java name the line by themselves, and a lesson has no such option.
        let has_debug_build =
            matches!(program.language(), Some(Language::C | Language::Cpp | Language::Rust));
        let may_debug =
            has_debug_build && !conditions.building.debug && *purpose != Purpose::Lesson;
        let on_crash = may_debug.then(|| {
            either(
                "DEBUG=1 or --debug names the line of an overflow or a bad index",
                "加上 DEBUG=1（或 --debug），可以查出溢出或越界发生在哪一行",
            )
        });
        Ok(Grader { checking: checking.clone(), on_crash, checker, interactor })
    }

    pub fn grade(
        &self,
        runner: &mut Runner,
        program: &Executable,
        test: &Test,
        limits: Limits,
    ) -> Result<(Run, Option<Failure>)> {
        let (input, answer) = (&test.input[..], test.answer.bytes());
        let (run, mut failure) = match &self.interactor {
            Some(interactor) => {
                let interaction = Interaction { interactor, input, answer, limits };
                let (run, failure) = interaction.judge(runner, program)?;
                if failure.is_none() && self.checker.is_none() {
                    interaction.vet(runner)?;
                }
                (run, failure)
            }
            None => {
                let run = runner.run(program, input, limits)?;
                let failure = runtime_verdict(&run, limits);
                (run, failure)
            }
        };
        // After a dialogue, only a checker has anything to add.
        let answer = match self.interactor {
            Some(_) => self.checker.as_ref().map(|_| answer.unwrap_or_default()),
            None => answer,
        };
        if let (None, Some(answer)) = (&failure, answer) {
            let wrong = self.check(runner, [input, &run.stdout, answer])?;
            failure = wrong.map(|failure| failure.with_stderr(&run.stderr));
        }
        if let (None, Answer::Missing(why)) = (&failure, &test.answer) {
            let printed = text::indented(&text::excerpt(&run.stdout, 20), 2);
            let detail =
                say!("{why}\nthe program printed:\n{printed}", "{why}\n程序的输出：\n{printed}");
            failure = Some(Failure::new(Verdict::Missing, detail).with_stderr(&run.stderr));
        }
        if let Some(failure) = &mut failure {
            if let (Some(name), []) = (&program.files, &run.stdout[..]) {
                failure.detail += &say!(
                    "\non this judge it must read {name}.in and write {name}.out",
                    "\n在这个评测网站上，程序要从 {name}.in 读入，输出到 {name}.out"
                );
            }
            if failure.verdict == Verdict::RuntimeError {
                failure.hint = self.on_crash;
            }
            // A program that reports no crash has chosen its status itself.
            if let (Verdict::RuntimeError, End::Status(status)) = (failure.verdict, &run.usage.end)
                && !stderr::has_crash_report(&run.stderr)
            {
                failure.hint = None;
                if answer.is_some_and(|it| {
                    self.check(runner, [input, &run.stdout, it]).is_ok_and(|it| it.is_none())
                }) {
                    let detail = say!(
                        "the output is right, but the exit status is {status}: `main` must return 0",
                        "输出是对的，但返回值是 {status}：`main` 必须返回 0",
                    );
                    *failure = Failure::new(Verdict::RuntimeError, detail).with_stderr(&run.stderr);
                }
            }
        }
        Ok((run, failure))
    }

    fn check(&self, runner: &mut Runner, texts: [&[u8]; 3]) -> Result<Option<Failure>> {
        let [input, output, answer] = texts;
        let is_unended = |text: &[u8]| text.last().is_some_and(|&last| last != b'\n');
        if self.checking.adds_last_newline && is_unended(output) && !is_unended(answer) {
            return self.check(runner, [input, &[output, b"\n"].concat(), answer]);
        }
        let Some(checker) = &self.checker else { return Ok(self.compare(output, answer)) };
        // A checker that cannot read an output does not see that it is the answer, spaced otherwise.
        Ok(checker.ask(runner, texts)?.map(|failure| match self.compare(output, answer) {
            Some(Failure { verdict: verdict @ Verdict::Presentation, detail, .. }) => {
                Failure::new(verdict, format!("{}\n{detail}", failure.detail))
            }
            _ => failure,
        }))
    }

    fn compare(&self, output: &[u8], answer: &[u8]) -> Option<Failure> {
        let by = |rule| match self.checking.ignore_case {
            true => difference_ignoring_case(rule, answer, output),
            false => judge_compare::difference(rule, answer, output),
        };
        let found = by(self.checking.comparison.rule().unwrap_or(Rule::Exact))?;
        let mut detail = difference::describe(&found, answer, output);
        if !found.only_blanks {
            let may_be_right = || count_tokens(answer) == count_tokens(output);
            let hint = match difference_ignoring_case(Rule::Tokens, answer, output) {
                _ if !self.checking.may_need_checker => None,
                None => Some(either(
                    "only letter case differs; if the judge ignores that, add IGNORE_CASE=1, --ignore-case or `ignore-case = true`",
                    "只有字母的大小写不同。如果评测网站不区分大小写，请加上 IGNORE_CASE=1 或 --ignore-case",
                )),
                Some(_) => may_be_right().then(|| either(
                    "the output has as many words as the answer; if several answers are right, the problem needs a checker (CHECKER=file or --checker)",
                    "输出和答案的词数相同。如果正确答案不止一个，这道题需要检查器（CHECKER=文件 或 --checker）",
                )),
            };
            return Some(Failure { verdict: Verdict::WrongAnswer, detail, hint });
        }
        if self.checking.is_a_guess {
            let who = [
                (Rule::Lines, either("most judges", "大多数评测网站")),
                (Rule::Tokens, either("judges that compare words", "逐词比较的评测网站")),
            ];
            if let Some((_, who)) = who.into_iter().find(|(rule, _)| by(*rule).is_none()) {
                detail += &say!(
                    "\n{who} would accept this; name yours with JUDGE= or --judge",
                    "\n{who}会接受这个输出。请用 JUDGE= 或 --judge 指定你的评测网站"
                );
            }
        }
        Some(Failure::new(Verdict::Presentation, detail))
    }
}

/// The output of a program that is not being judged, and so has to succeed.
pub fn output_of(
    what: &str,
    runner: &mut Runner,
    program: &Executable,
    input: &[u8],
) -> Result<Vec<u8>> {
    let run = runner.run(program, input, Limits::GENEROUS)?;
    match runtime_verdict(&run, Limits::GENEROUS) {
        None => Ok(run.stdout),
        Some(failure) => bail!(say!("{what} failed: {failure}", "{what} 运行失败：{failure}")),
    }
}
