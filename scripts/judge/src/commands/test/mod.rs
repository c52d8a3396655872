//! `judge test`: the verdict on each test.

mod class;
mod explanation;
pub(super) mod report;

use super::flags::ConditionFlags;
use super::selection::Selection;
use super::style::Score;
use super::watch;
use crate::common::messages::usage_error;
use crate::problem::{Comparison, Overrides, Target, Workspace};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use report::{Detail, Report, Scope};
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct Arguments {
    /// A problem's slug, or a source file [default: the problem whose folder this is, or every problem]
    pub target: Option<String>,
    /// Test this source file or executable in the solution's place, or each one in this folder
    #[arg(long, value_name = "FILE")]
    pub vs: Option<PathBuf>,
    /// Run only this test, or this input file
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    /// Stop at an overflow or a bad index, and name its line
    #[arg(long)]
    pub debug: bool,
    /// Test again on every save
    #[arg(long)]
    pub watch: bool,
    /// Print the verdicts as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub conditions: ConditionFlags,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let target = arguments.target.clone().or_else(Workspace::current_slug);
    let arguments = &Arguments { target, ..arguments.clone() };
    if arguments.case.is_some() && arguments.target.is_none() {
        return Err(usage_error("say which problem the case is of, as in P=elevator"));
    } else if !arguments.watch {
        return run_once(arguments);
    }
    let (selection, overrides) = (select(arguments)?, arguments.conditions.overrides()?);
    let checker = match overrides.layer.comparison {
        Some(Comparison::Checker(file)) => Some(file),
        _ => None,
    };
    let named = [checker, overrides.interactor];
    let named =
        named.into_iter().flatten().chain(arguments.case.as_ref().map(PathBuf::from)).collect_vec();
    let class = class_folder(arguments)?;
    let files = || {
        let programs = class.iter().flat_map(|(_, folder)| class::programs_in(folder)).flatten();
        let own = selection.targets().flat_map(Target::files);
        own.chain(programs).chain(named.clone()).unique().collect()
    };
    watch::repeat(files, || run_once(arguments))
}

fn select(arguments: &Arguments) -> Result<Selection> {
    let is_file = class_folder(arguments)?.is_none();
    let attempt = arguments.vs.as_deref().filter(|_| is_file);
    let selection = Selection::new(arguments.target.as_deref(), attempt)?;
    Ok(selection.replacing(Target::for_each_program))
}

/// The problem and the folder, if `VS` names a folder of programs.
fn class_folder(arguments: &Arguments) -> Result<Option<(Target, PathBuf)>> {
    let (Some(name), Some(vs)) = (&arguments.target, &arguments.vs) else { return Ok(None) };
    let Ok(target) = Target::select(Some(name))?.remove(0).1 else { return Ok(None) };
    Ok(class::folder_named(&target, vs).map(|folder| (target, folder)))
}

fn run_once(arguments: &Arguments) -> Result<bool> {
    let score = match class_folder(arguments)? {
        None => on_selection(&mut select(arguments)?, arguments)?,
        Some((target, folder)) => {
            let scope = arguments.case.as_deref().map_or(Scope::UntilFailure, Scope::Case);
            let (overrides, detail) = (arguments.overrides()?, arguments.detail());
            let (score, reports) = class::test_each(&target, &folder, &overrides, (scope, detail))?;
            arguments.print_json(score, &reports);
            score
        }
    };
    if !arguments.json {
        println!("{score}");
    }
    Ok(score.is_clean())
}

/// Prints all but the closing line.
pub(super) fn on_selection(selection: &mut Selection, arguments: &Arguments) -> Result<Score> {
    let (overrides, detail) = (arguments.overrides()?, arguments.detail());
    let scope = match (&arguments.target, &arguments.case) {
        (None, _) => Scope::Pairs,
        (Some(_), None) => Scope::Whole,
        (Some(_), Some(name)) => Scope::Case(name),
    };
    selection.prepare(&overrides, &[])?;
    let runner = &mut Runner::start()?;
    let reports: Vec<Report> = selection
        .outcomes(|compiler, target| {
            Report::of(compiler, runner, target, &overrides, (scope, detail))
        })
        .map_ok(|(name, report)| {
            report.unwrap_or_else(|error| Report::broken(name, &error, detail))
        })
        .try_collect()?;
    let score = reports.iter().map(Report::score).sum();
    arguments.print_json(score, &reports);
    Ok(score)
}

impl Arguments {
    fn overrides(&self) -> Result<Overrides> {
        Ok(Overrides { debug: self.debug, ..self.conditions.overrides()? })
    }

    fn detail(&self) -> Detail {
        match (self.json, &self.target) {
            (true, _) => Detail::Nothing,
            (false, None) => Detail::Failures,
            (false, Some(_)) => Detail::EveryTest,
        }
    }

    /// If that was asked for.
    fn print_json(&self, Score { passed, failed }: Score, reports: &[Report]) {
        if self.json {
            let all =
                serde_json::json!({ "passed": passed, "failed": failed, "problems": reports });
            println!("{all:#}");
        }
    }
}
