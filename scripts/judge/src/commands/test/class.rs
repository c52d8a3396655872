//! `judge test --vs FOLDER`: a row for each program, as for a class's homework.

use super::Arguments;
use crate::commands::report::in_one_line;
use crate::commands::style::{FAINT, colour_of};
use crate::common::locale::say;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::judging::{Report, Scope, report_on};
use crate::problem::{Problem, Program, Purpose, Role, Submission};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The folder that `VS` names, here or in the problem's, unless it names a file.
pub fn folder_named(problem: &Problem, name: &Path) -> Option<PathBuf> {
    let places = [files::with_home_expanded(name), problem.folder.join(name)];
    places.into_iter().find(|place| place.exists()).filter(|place| place.is_dir())
}

/// Every file in it and below it that is not hidden.
pub fn programs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = files::list(folder, usize::MAX)?;
    let name = text::path(folder);
    match files.is_empty() {
        true => Err(usage_error(say!("no program in {name}", "{name} 里没有程序"))),
        false => Ok(files),
    }
}

pub fn test_each(
    compiler: &Compiler,
    runner: &mut Runner,
    problem: &Problem,
    folder: &Path,
    arguments: &Arguments,
) -> Result<Vec<Report>> {
    let (programs, options) = (programs_in(folder)?, arguments.options()?);
    let scope = arguments.case.as_deref().map_or(Scope::UntilFailure, Scope::One);
    let name_of = |file: &Path| text::path(file.strip_prefix(folder).unwrap_or(file));
    let width = programs.iter().map(|file| console::measure_text_width(&name_of(file))).max();
    let mut reports = Vec::new();
    for file in programs {
        let program = Program { file: file.clone(), role: Role::Homework };
        let submission = Submission::new(problem, program, &options, Purpose::Test);
        let report = report_on(compiler, runner, &submission, scope)?;
        if !arguments.json {
            let name = name_of(&file);
            print_row(
                &console::pad_str(&name, width.unwrap_or(0), console::Alignment::Left, None),
                &report,
            );
        }
        reports.push(Report { program: Some(file.display().to_string()), ..report });
    }
    Ok(reports)
}

fn print_row(name: &str, report: &Report) {
    let (colour, (verdict, reason)) = (colour_of(report.has_passed()), in_one_line(report));
    println!("{name}  {colour}{verdict:5}{colour:#}  {FAINT}{reason}{FAINT:#}");
}
