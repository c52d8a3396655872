//! One lesson in front of the learner: its statement, the tests on every save, and the keys.

use super::keys::Keys;
use crate::commands::report::{Verbosity, test_and_print};
use crate::commands::show;
use crate::commands::style::{FAINT, GOOD, TITLE, print_error};
use crate::commands::watch::{POLL, Saves};
use crate::common::locale::{either, say};
use crate::common::messages::{self, NOTICE};
use crate::common::text;
use crate::compile::Compiler;
use crate::course::{Course, Statement, rendered};
use crate::judging::{Report, Scope, Trial};
use crate::problem::{Language, Options, Problem, Program, Purpose, Role, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use std::cell::LazyCell;
use std::path::{Path, PathBuf};

const WIDEST_TEXT: u16 = 100;
/// The heading, the file's name and the keys take so many lines beside a statement.
const LINES_AROUND: usize = 9;

pub struct Screen<'a> {
    course: &'a Course,
    lesson: Problem,
    statement: Statement,
    language: Language,
    file: PathBuf,
    saves: Saves,
    hints_given: usize,
    /// The test that failed last, and the case in it.
    failure: Option<(String, Option<usize>)>,
}

impl<'a> Screen<'a> {
    pub fn open(course: &'a Course, lesson: Problem, language: Language) -> Result<Self> {
        let (statement, file) = (Statement::of(&lesson)?, course.file_for(&lesson, language)?);
        let (saves, hints_given, failure) = (Saves::from_now_on(vec![file.clone()]), 0, None);
        let screen =
            Screen { course, lesson, statement, language, file, saves, hints_given, failure };
        screen.print_statement();
        Ok(screen)
    }

    /// Handles saves and keys until the learner quits.
    pub fn go_on(mut self, mut keys: Keys) {
        self.test_if_begun();
        loop {
            self.print_keys();
            let key = loop {
                match keys.within(POLL) {
                    Some(key) if "hlpnbsq".contains(key) => break Some(key),
                    _ if self.saves.has_another(|| vec![self.file.clone()]) => break None,
                    _ => {}
                }
            };
            println!();
            match key {
                Some('q') => return,
                Some('p') => self.draw().unwrap_or_else(|error| messages::error(&error)),
                Some(key @ ('n' | 'b')) => {
                    self.turn_to(if key == 'n' { 1 } else { -1 })
                        .unwrap_or_else(|error| messages::error(&error));
                }
                Some('h') => self.print_hint(),
                Some('l') => self.print_list(),
                Some(_) => self.print_statement(),
                None => _ = self.test(),
            }
        }
    }

    /// A file that has just been made is not tested, which would push the statement off the screen.
    fn test_if_begun(&mut self) {
        if !self.course.is_untouched(&self.lesson, &self.file) {
            self.test();
        }
    }

    pub fn test(&mut self) -> bool {
        let (lesson, file) = (&self.lesson, &self.file);
        println!("{FAINT}{}{FAINT:#}", say!("Testing...", "正在评测……"));
        let tested = LazyCell::new(|| {
            let submission = &submission(lesson, file, Purpose::Lesson);
            let test = |mut runner| {
                test_and_print(
                    &Compiler::default(),
                    &mut runner,
                    submission,
                    Scope::Whole,
                    Verbosity::Lesson,
                )
            };
            Runner::start()
                .and_then(test)
                .inspect_err(|error| print_error(&lesson.name, error))
                .ok()
        });
        let passes = || tested.as_ref().is_some_and(|(report, _)| report.has_passed());
        // Asked in this way, a pass is remembered for the list.
        self.course.passes(lesson, file, passes);
        let has_passed = passes();
        self.failure = tested.as_ref().and_then(|(report, diagnosis)| {
            Some((
                report.first_failure()?.name.clone(),
                diagnosis.failing_case.as_ref().map(|it| it.number),
            ))
        });
        if has_passed {
            self.print_after_pass();
        }
        has_passed
    }

    fn print_statement(&self) {
        let (number, count) = (self.lesson.lesson_number(), self.course.lessons.len());
        let title = text::printable(&self.statement.title);
        let heading =
            say!("Lesson {number} of {count}: {title}", "第 {number} 课（共 {count} 课）：{title}");
        println!("{TITLE}{heading}{TITLE:#}\n");
        let lines = print_markdown(&self.statement.task());
        let size = console::Term::stdout().size_checked();
        if size.is_some_and(|(height, _)| lines + LINES_AROUND > usize::from(height)) {
            let remark = say!(
                "Scroll up for the beginning of {heading}",
                "题面较长，向上滚动可以看到开头。{heading}",
            );
            println!("\n{NOTICE}{remark}{NOTICE:#}");
        }
        let file = text::path(&self.file);
        println!(
            "\n{}\n",
            say!(
                "Write your program in {TITLE}{file}{TITLE:#}",
                "请把程序写在 {TITLE}{file}{TITLE:#}"
            )
        );
    }

    fn print_keys(&self) {
        let file = text::path(&self.file);
        let keys = say!(
            "Every save of {file} is tested.\n\
             [h] hint  [s] statement  [p] picture  [l] lessons  [n] next  [b] back  [q] quit",
            "每次保存 {file} 都会自动评测。\n[h] 提示  [s] 题面  [p] 图示  [l] 课程列表  [n] 下一课  [b] 上一课  [q] 退出",
        );
        println!("\n{FAINT}{keys}{FAINT:#}");
    }

    fn print_hint(&mut self) {
        let solution = text::path(&self.lesson.source);
        match self.statement.hints.get(self.hints_given) {
            Some(hint) => _ = print_markdown(hint),
            None => println!(
                "{}",
                say!(
                    "There are no more hints. The solution is {solution}",
                    "没有更多提示了。题解在 {solution}"
                )
            ),
        }
        self.hints_given += 1;
    }

    fn print_list(&self) {
        for lesson in &self.course.lessons {
            let state = match is_done(self.course, lesson) {
                true => format!("{GOOD}{}{GOOD:#}", either("done ", "已完成")),
                false if self.course.files_of(lesson).is_empty() => {
                    either("     ", "      ").into()
                }
                false => either("begun", "未完成").into(),
            };
            let title = Statement::of(lesson).map_or(lesson.name.clone(), |it| it.title);
            let (title, slug) = (text::printable(&title), text::printable(&lesson.name));
            let arrow = if lesson.name == self.lesson.name { '>' } else { ' ' };
            println!(
                "{arrow} {:>2}  {state}  {title}  {FAINT}{slug}{FAINT:#}",
                lesson.lesson_number()
            );
        }
    }

    fn print_after_pass(&self) {
        let (number, solution) = (self.lesson.lesson_number(), text::path(&self.lesson.source));
        println!(
            "{GOOD}{}{GOOD:#}",
            say!(
                "Lesson {number} is done. Press n for the next.",
                "第 {number} 课完成。按 n 进入下一课。"
            )
        );
        println!(
            "{}",
            say!("Compare your program with {solution}", "可以和题解对照一下：{solution}")
        );
        let Some(judge) = self.lesson.settings.home().map(|home| home.judge) else {
            let remark = say!(
                "No online judge has this exercise.",
                "这是教材习题，没有可以提交的评测网站。"
            );
            return println!("{remark}");
        };
        let (name, file) = (&judge.name, text::quoted(&text::path(&self.file)));
        let variables = format!("P={} VS={file} JUDGE={name}", text::quoted(&self.lesson.name));
        let address = text::printable(&self.lesson.settings.where_to_submit(judge));
        let is_rust = self.language == Language::Rust;
        let how = match is_rust {
            true => say!(
                "To submit it, run `make bundle {variables}` and paste that file at {address}",
                "想提交的话，运行 `make bundle {variables}`，把生成的文件粘贴到 {address}",
            ),
            false => say!(
                "To submit it, paste your file at {address}",
                "想提交的话，把程序粘贴到 {address}"
            ),
        };
        println!("{how}");

        // `bundle` does this for Rust, on the file that would be submitted.
        let Some(report) =
            (!is_rust).then(|| tested(&submission(&self.lesson, &self.file, Purpose::Test)))
        else {
            return;
        };
        let failure = report.first_failure().map(|it| {
            let (verdict, meaning, test) =
                (it.verdict, it.verdict.meaning(), text::printable(&it.name));
            say!("{verdict} ({meaning}) on {test}", "{test}：{verdict}（{meaning}）")
        });
        if let Some(reason) = report
            .error
            .map(|error| format!("{error:#}"))
            .or(failure)
            .or(report.warnings.into_iter().next())
        {
            let warning =
                say!("But {name} is stricter than a lesson:", "不过 {name} 比课程更严格：");
            println!("{NOTICE}{warning}{NOTICE:#}\n{}", text::indented(&reason, 2));
            println!(
                "{}",
                say!(
                    "To test it as {name} would: make test {variables}",
                    "按 {name} 的要求测试：make test {variables}"
                )
            );
        }
    }

    /// The input that failed, or else the sample.
    fn draw(&self) -> Result<()> {
        println!("{FAINT}{}{FAINT:#}", say!("Drawing...", "正在画图……"));
        let (case, nth) = self.failure.clone().unzip();
        show::draw(&self.lesson, case.as_deref(), nth.flatten().and_then(|it| it.try_into().ok()))
    }

    /// Opens the lesson that is so many places further on.
    fn turn_to(&mut self, places: isize) -> Result<()> {
        let here = self.course.lessons.iter().position(|lesson| lesson.name == self.lesson.name);
        match here.and_then(|here| self.course.lessons.get(here.checked_add_signed(places)?)) {
            None => println!("{}", say!("There is no lesson that way.", "那边没有别的课了。")),
            Some(lesson) => {
                *self = Screen::open(self.course, lesson.clone(), self.language)?;
                self.test_if_begun();
            }
        }
        Ok(())
    }
}

pub fn is_done(course: &Course, lesson: &Problem) -> bool {
    let passes = |file: &Path| {
        let test = || tested(&submission(lesson, file, Purpose::Lesson)).has_passed();
        !course.is_untouched(lesson, file) && course.passes(lesson, file, test)
    };
    course.files_of(lesson).iter().any(|file| passes(file))
}

fn submission(lesson: &Problem, file: &Path, purpose: Purpose) -> Submission {
    let program = Program { file: file.into(), role: Role::Attempt };
    Submission::new(lesson, program, &Options::default(), purpose)
}

fn tested(submission: &Submission) -> Report {
    let test = || {
        Trial::new(&Compiler::default(), submission)?.run(
            &mut Runner::start()?,
            Scope::UntilFailure,
            &mut |_| {},
        )
    };
    test().unwrap_or_else(|error| Report::of_error(&submission.problem.name, error))
}

/// Returns the number of lines.
pub fn print_markdown(markdown: &str) -> usize {
    let width = console::Term::stdout().size().1.clamp(20, WIDEST_TEXT);
    let text = rendered(markdown, usize::from(width) - 1);
    println!("{text}");
    text.lines().count()
}
