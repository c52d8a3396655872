//! `judge test --vs FOLDER`: a row for each program, as for a class's homework.

use super::report::{Detail, Report, Scope};
use crate::commands::style::{FAINT, Score, colour_of};
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::problem::{Overrides, Target};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The folder that `VS` names, here or in the problem's, unless it names a file.
pub fn folder_named(target: &Target, name: &Path) -> Option<PathBuf> {
    let places = [files::with_home_expanded(name), target.folder.join(name)];
    places.into_iter().find(|place| place.exists()).filter(|place| place.is_dir())
}

/// Every file in it and below it that is not hidden.
pub fn programs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let paths = entries.map_ok(|entry| entry.into_path());
    let files: Vec<_> = paths.filter_ok(|path| !path.is_dir()).try_collect()?;
    match files.is_empty() {
        true => Err(usage_error(format!("no program in {}", text::path(folder)))),
        false => Ok(files),
    }
}

/// The score counts programs, and not their tests.
pub fn test_each(
    target: &Target,
    folder: &Path,
    overrides: &Overrides,
    (scope, detail): (Scope, Detail),
) -> Result<(Score, Vec<Report>)> {
    let (compiler, runner) = (&mut Compiler::default(), &mut Runner::start()?);
    let programs = programs_in(folder)?;
    let name_of = |file: &Path| text::path(file.strip_prefix(folder).unwrap_or(file));
    let width = programs.iter().map(|file| console::measure_text_width(&name_of(file))).max();
    let mut reports = Vec::new();
    for file in &programs {
        let mut test = || {
            let mut target = target.clone();
            target.give_attempt(Some(file))?;
            Report::of(compiler, runner, &target, overrides, (scope, Detail::Nothing))
        };
        let broken = |error| Report::broken(target.name.clone(), &error, Detail::Nothing);
        let mut report = test().unwrap_or_else(broken);
        report.program = Some(file.display().to_string());
        if detail > Detail::Nothing {
            let name = name_of(file);
            let name = console::pad_str(&name, width.unwrap_or(0), console::Alignment::Left, None);
            print_row(&name, &report);
        }
        reports.push(report);
    }
    Ok((reports.iter().map(|it| Score::of_one(it.score().is_clean())).sum(), reports))
}

fn print_row(name: &str, report: &Report) {
    let (verdict, reason) = match (report.first_failure(), &report.error) {
        (Some(case), _) => (case.verdict.into(), text::printable(&case.name)),
        // A compiler's error begins with a line that only introduces its first complaint.
        (None, Some(error)) => {
            let mut lines = error.lines().map(str::trim);
            let complaint = lines.clone().skip(1).find(|line| line.contains("error"));
            ("error", lines.next().into_iter().chain(complaint).join(" "))
        }
        (None, None) => ("AC", text::counted(report.cases.len(), "test")),
    };
    let colour = colour_of(report.score().is_clean());
    println!("{name}  {colour}{verdict:5}{colour:#}  {FAINT}{reason}{FAINT:#}");
}
