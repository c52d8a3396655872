//! `judge grade`: a table of students by lessons, under the rules that they practised under.

use super::report::in_one_line;
use super::style::{FAINT, TITLE, colour_of};
use crate::common::locale::{either, say};
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::course::{Course, Student};
use crate::judging::{Report, Scope, report_on};
use crate::problem::{Problem, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use itertools::{Itertools, chain};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Grade only this lesson; then a file that is directly in the folder is a student too
    lesson: Option<String>,
    /// The class's folder, in which each subfolder is a student's practice/
    #[arg(long, value_name = "FOLDER")]
    vs: PathBuf,
}

/// A student's result in a lesson that she has begun.
struct Mark {
    has_passed: bool,
    verdict: &'static str,
    reason: String,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let course = &Course::here()?;
    let only = arguments.lesson.as_deref().map(|name| course.index_of(name)).transpose()?;
    let students = Student::all_in(&files::with_home_expanded(&arguments.vs), course, only)?;
    let is_column = |&(index, lesson): &(usize, &Problem)| {
        only.map_or_else(
            || students.iter().any(|it| !it.attempts_at(lesson).is_empty()),
            |only| only == index,
        )
    };
    let lessons = course.lessons.iter().enumerate().filter(is_column).map(|it| it.1).collect_vec();

    let (student, done) = (either("student", "学生"), either("done", "完成"));
    let width = students
        .iter()
        .map(|it| measure_text_width(&it.name))
        .fold(measure_text_width(student), usize::max);
    let print_row = |name: &str, done: &str, cells: String| {
        let done = pad_str(done, 4, Alignment::Right, None);
        println!("{}  {done}  {}", pad_str(name, width, Alignment::Left, None), cells.trim_end());
    };
    print_row(
        student,
        done,
        lessons.iter().map(|it| format!("{TITLE}{:<4}{TITLE:#}", it.lesson_number())).collect(),
    );
    let headings = lessons.iter().map(|it| format!("{} {}", it.lesson_number(), it.name));
    let mut sheet = vec![chain!([student.into(), done.into()], headings).collect_vec()];
    let mut reasons = Vec::new();

    let (compiler, runner) = (&Compiler::default(), &mut Runner::start()?);
    for student @ Student { name, .. } in &students {
        let marks: Vec<_> = lessons
            .iter()
            .map(|it| mark(compiler, runner, &student.attempts_at(it)))
            .try_collect()?;
        let done = marks.iter().flatten().filter(|mark| mark.has_passed).count().to_string();
        print_row(name, &done, marks.iter().map(cell).collect());
        let mut row = vec![name.clone(), done];
        for (lesson, mark) in lessons.iter().zip(marks) {
            row.push(match mark {
                None => String::new(),
                Some(Mark { has_passed: true, verdict, .. }) => verdict.into(),
                Some(Mark { verdict, reason, .. }) => {
                    let number = lesson.lesson_number();
                    reasons.push(say!(
                        "{name}, lesson {number}: {verdict} {reason}",
                        "{name}，第 {number} 课：{verdict} {reason}"
                    ));
                    format!("{verdict} {reason}")
                }
            });
        }
        sheet.push(row);
    }

    reasons.iter().for_each(|reason| println!("\n{reason}"));
    let file = course.root.join("dist/grades.csv");
    files::generate(&file, as_csv(&sheet))?;
    let file = text::path(&file);
    println!(
        "\n{FAINT}{}{FAINT:#}",
        say!(
            "The table is also in {file}, for Excel.",
            "这张表也保存在 {file}，可以用 Excel 打开。"
        )
    );
    Ok(())
}

/// One file that passes is enough. Of several that fail, the one saved last gives the reason.
fn mark(compiler: &Compiler, runner: &mut Runner, attempts: &[Submission]) -> Result<Option<Mark>> {
    let mut best: Option<Report> = None;
    for attempt in attempts {
        if !best.as_ref().is_some_and(Report::has_passed) {
            let report = report_on(compiler, runner, attempt, Scope::UntilFailure)?;
            best = if report.has_passed() { Some(report) } else { best.or(Some(report)) };
        }
    }
    Ok(best.map(|report| {
        let (verdict, reason) = in_one_line(&report);
        Mark { has_passed: report.has_passed(), verdict, reason }
    }))
}

fn cell(mark: &Option<Mark>) -> String {
    let Some(Mark { has_passed, verdict, .. }) = mark else { return "-   ".into() };
    let colour = colour_of(*has_passed);
    format!("{colour}{verdict:3.3}{colour:#} ")
}

/// Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark. An apostrophe keeps it
/// from running a cell as a formula.
fn as_csv(sheet: &[Vec<String>]) -> String {
    let quoted = |cell: &String| {
        let is_formula =
            cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
    };
    let rows = sheet.iter().map(|row| row.iter().map(quoted).join(",") + "\r\n");
    chain!(["\u{feff}".into()], rows).collect()
}
