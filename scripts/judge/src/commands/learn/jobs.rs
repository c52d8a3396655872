//! The work of a lesson that takes time, and that a save or a key may cancel.

use super::page::nearest_solution;
use crate::commands::report::{Verbosity, block, in_one_line, paragraph, run_and_print, shown};
use crate::commands::style::{FAINT, GOOD, colour_of, print_error};
use crate::common::locale::{either, say};
use crate::common::messages::NOTICE;
use crate::common::text;
use crate::compile::Compiler;
use crate::course::Progress;
use crate::judging::{Answer, Scope, Test, Trial, Verdict, report_on};
use crate::problem::{Options, Purpose, Submission};
use crate::process::{End, Limits, Runner};
use anstream::println;
use anyhow::{Result, bail};
use std::num::NonZeroUsize;

/// What a picture is drawn of: a name for `CASE=`, and which of its cases.
pub type Subject = (String, Option<NonZeroUsize>);

/// Tests the learner's file, and returns whether it passes. `on_failure` gets what it fails on.
pub fn test(
    runner: &mut Runner,
    progress: &Progress,
    submission: &Submission,
    on_failure: &dyn Fn(Subject),
) -> Result<bool> {
    println!("{FAINT}{}{FAINT:#}", say!("Testing...", "正在评测……"));
    let tested = progress.record(&Compiler::default(), submission, |trial| {
        let (report, diagnosis) = run_and_print(trial, runner, Scope::Whole, Verbosity::Lesson)?;
        if let Some(failure) = report.smallest_failure() {
            on_failure((
                failure.name.clone(),
                diagnosis.failing_case.and_then(|it| NonZeroUsize::new(it.number)),
            ));
        }
        Ok(report.has_passed())
    });
    runner.cancellation.check()?;
    let has_passed =
        tested.inspect_err(|error| print_error(&submission.problem.name, error)).unwrap_or(false);
    if has_passed {
        let (number, solution) = (submission.problem.lesson_number(), nearest_solution(submission));
        println!("{GOOD}{}{GOOD:#}", say!("Lesson {number} is done.", "第 {number} 课完成。"));
        println!(
            "{}",
            say!("Compare your program with {solution}", "可以和题解对照一下：{solution}")
        );
    }
    Ok(has_passed)
}

/// Says how to submit a file that has passed, and tests it as its judge would.
pub fn after_pass(
    runner: &mut Runner,
    Submission { problem, program, conditions, .. }: &Submission,
) -> Result<()> {
    let Some(judge) = conditions.judge else {
        println!(
            "{}",
            say!("No online judge has this exercise.", "这是教材习题，没有可以提交的评测网站。")
        );
        return Ok(());
    };
    let (name, file) = (&judge.name, text::quoted(&text::path(&program.file)));
    let variables = format!("P={} VS={file} JUDGE={name}", text::quoted(&problem.name));
    let address = text::printable(&problem.settings.where_to_submit(judge));
    if program.is_rust() {
        // `bundle` tests the file that would be submitted.
        println!(
            "{}",
            say!(
                "To submit it, run `make bundle {variables}` and paste that file at {address}",
                "想提交的话，运行 `make bundle {variables}`，把生成的文件粘贴到 {address}",
            )
        );
        return Ok(());
    }
    println!(
        "{}",
        say!("To submit it, paste your file at {address}", "想提交的话，把程序粘贴到 {address}")
    );

    let strict = Submission::new(problem, program.clone(), &Options::default(), Purpose::Test);
    let report = report_on(&Compiler::default(), runner, &strict, Scope::UntilFailure)?;
    runner.cancellation.check()?;
    let failure = report.first_failure().map(|failure| {
        let (verdict, meaning, reason) =
            (failure.verdict, failure.verdict.meaning(), in_one_line(&report).1);
        say!("{verdict} ({meaning}) on {reason}", "{verdict}（{meaning}）{reason}")
    });
    let error = report.error.map(|error| format!("{error:#}"));
    if let Some(reason) = error.or(failure).or(report.warnings.into_iter().next()) {
        let warning = say!("But {name} is stricter than a lesson:", "不过 {name} 比课程更严格：");
        println!("{NOTICE}{warning}{NOTICE:#}\n{}", text::indented(&reason, 2));
        println!(
            "{}",
            say!(
                "To test it as {name} would: make test {variables}",
                "按 {name} 的要求测试：make test {variables}"
            )
        );
    }
    Ok(())
}

/// Runs the learner's program on an input of her own, and shows the right answer beside its output.
pub fn try_input(runner: &mut Runner, submission: &Submission, input: Vec<u8>) -> Result<()> {
    let compiler = &Compiler::default();
    // The solution refuses an input that has no meaning, and a plain reference may not.
    let checked =
        runner.run(&compiler.native(&submission.of_solution())?, &input, Limits::GENEROUS)?;
    if checked.usage.end != End::Status(0) {
        let words = text::tail(&checked.stderr, 1);
        let line =
            words.split(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty()).unwrap_or("1");
        bail!(say!(
            "this input does not fit the statement: {words}",
            "这组输入不符合题意：第 {line} 行的格式不对，或者数值超出了范围"
        ));
    }
    let trial = Trial::new(compiler, submission)?;
    let name = either("your input", "你的输入").into();
    let test = Test { name, input, answer: Answer::Missing(String::new()), ..Test::default() };
    let test = trial.suite.answered(runner, test)?;
    let (run, failure) = trial.grade(runner, &test)?;
    block(either("it printed", "程序的输出"), &shown(&run.stdout));
    block(either("a right answer", "正确的输出"), &shown(test.answer.bytes().unwrap_or_default()));
    let verdict = failure.as_ref().map_or(Verdict::Right, |failure| failure.verdict);
    let (colour, meaning) = (colour_of(failure.is_none()), verdict.meaning());
    println!("  {colour}{}{colour:#}", say!("{verdict} ({meaning})", "{verdict}（{meaning}）"));
    failure.iter().for_each(|failure| paragraph(&failure.detail));
    Ok(())
}
