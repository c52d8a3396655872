//! `judge test`: the verdict on each test.

mod explanation;
pub(super) mod report;

use super::flags::ConditionFlags;
use super::selection::Selection;
use super::style::Score;
use super::watch;
use crate::common::messages::wrong_call;
use crate::problem::{Comparison, Overrides, Target, Workspace};
use crate::process::Runner;
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use report::{Detail, Report, Scope};
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct Arguments {
    /// A problem's slug, or a .rs, .c, .cpp or .py file [default: the problem whose folder this is, or every problem]
    pub target: Option<String>,
    /// Test this .rs, .c, .cpp, .py or executable file in the solution's place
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
        return Err(wrong_call("say which problem the case is of, as in P=elevator"));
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
    let files =
        || selection.targets().flat_map(Target::files).chain(named.clone()).unique().collect();
    watch::repeat(files, || run_once(arguments))
}

fn select(arguments: &Arguments) -> Result<Selection> {
    let selection = Selection::new(arguments.target.as_deref(), arguments.vs.as_deref())?;
    Ok(selection.replacing(Target::for_each_program))
}

fn run_once(arguments: &Arguments) -> Result<bool> {
    let score = on_selection(&mut select(arguments)?, arguments)?;
    if !arguments.json {
        println!("{score}");
    }
    Ok(score.is_clean())
}

/// Prints all but the closing line.
pub(super) fn on_selection(selection: &mut Selection, arguments: &Arguments) -> Result<Score> {
    let overrides = Overrides { debug: arguments.debug, ..arguments.conditions.overrides()? };
    let (scope, detail) = match (&arguments.target, &arguments.case) {
        (None, _) => (Scope::Pairs, Detail::Failures),
        (Some(_), None) => (Scope::Whole, Detail::EveryTest),
        (Some(_), Some(name)) => (Scope::Case(name), Detail::EveryTest),
    };
    let detail = if arguments.json { Detail::Nothing } else { detail };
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
    let score @ Score { passed, failed } = reports.iter().map(Report::score).sum();
    if arguments.json {
        let all = serde_json::json!({ "passed": passed, "failed": failed, "problems": reports });
        println!("{all:#}");
    }
    Ok(score)
}
