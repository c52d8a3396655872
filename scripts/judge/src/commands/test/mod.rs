//! `judge test`: the verdict on each test.

mod class;

use super::flags::ConditionFlags;
use super::report::{Verbosity, run_and_print};
use super::selection::Selection;
use super::style::{Score, print_error};
use super::watch;
use crate::common::locale::{self, Locale, either};
use crate::common::messages::usage_error;
use crate::compile::Compiler;
use crate::judging::{Report, Scope, Trial};
use crate::problem::{Comparison, Options, Problem, Purpose, Submission, current_target};
use crate::process::{Cancellation, Runner};
use anstream::println;
use anyhow::Result;
use itertools::{Itertools, chain};
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct Arguments {
    /// A problem's slug, a binary of this package, or a source file [default: the problem whose folder this is, or every problem or binary]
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
    let target = arguments.target.clone().or_else(current_target);
    let arguments = &Arguments { target, ..arguments.clone() };
    if arguments.json {
        locale::set(Locale::English);
    }
    if arguments.case.is_some() && arguments.target.is_none() {
        return Err(usage_error(either(
            "say which problem the case is of, as in P=elevator",
            "请指明是哪道题的测试点，如 P=elevator",
        )));
    } else if !arguments.watch {
        return run_once(arguments, Cancellation::default());
    }
    let (class, options) = (class_folder(arguments)?, arguments.options()?);
    let attempt = arguments.vs.as_deref().filter(|_| class.is_none());
    let selection = Selection::new(arguments.target.as_deref(), attempt, &options, Purpose::Test)?;
    let mut named =
        Vec::from_iter(chain!(options.interactor, arguments.case.as_ref().map(PathBuf::from)));
    if let Some(Comparison::Checker(file)) = options.comparison {
        named.push(file);
    }
    let files = || {
        let homework = class.iter().flat_map(|(_, folder)| class::programs_in(folder)).flatten();
        let own = selection
            .submissions()
            .flat_map(|it| chain!(it.problem.files(), [it.program.file.clone()]));
        chain!(own, homework, named.clone()).unique().collect()
    };
    watch::repeat(files, |cancellation| run_once(arguments, cancellation))
}

/// The problem and the folder, if `VS` names a folder of programs.
fn class_folder(arguments: &Arguments) -> Result<Option<(Problem, PathBuf)>> {
    let (Some(name), Some(vs)) = (&arguments.target, &arguments.vs) else { return Ok(None) };
    let Ok(problem) = Problem::choose(Some(name))?.remove(0).1 else { return Ok(None) };
    Ok(class::folder_named(&problem, vs).map(|folder| (problem, folder)))
}

fn run_once(arguments: &Arguments, cancellation: Cancellation) -> Result<bool> {
    let (compiler, runner) = (&Compiler::default(), &mut Runner::cancelled_by(cancellation)?);
    let (reports, score): (_, Score) = match class_folder(arguments)? {
        None => {
            let reports = on_selection(compiler, runner, arguments)?;
            let score = reports.iter().map(Score::of_tests).sum();
            (reports, score)
        }
        Some((problem, folder)) => {
            let reports = class::test_each(compiler, runner, &problem, &folder, arguments)?;
            let score = reports.iter().map(|it| Score::of_one(it.has_passed())).sum();
            (reports, score)
        }
    };
    if arguments.json {
        let Score { passed, failed } = score;
        println!(
            "{:#}",
            serde_json::json!({ "passed": passed, "failed": failed, "problems": reports })
        );
    } else {
        println!("{score}");
    }
    Ok(score.is_clean())
}

/// Prints all but the closing line.
pub(super) fn on_selection(
    compiler: &Compiler,
    runner: &mut Runner,
    arguments: &Arguments,
) -> Result<Vec<Report>> {
    let Arguments { target, vs, case, json, .. } = arguments;
    let selection =
        Selection::new(target.as_deref(), vs.as_deref(), &arguments.options()?, Purpose::Test)?;
    let (scope, verbosity) = match target {
        None => (Scope::Pairs, Verbosity::Summary),
        Some(_) => (case.as_deref().map_or(Scope::Whole, Scope::One), Verbosity::Table),
    };
    selection.prepare(compiler, &[])?;
    let test = |submission: &Submission| {
        let trial = Trial::new(compiler, submission)?;
        match json {
            true => trial.run(runner, scope, &mut |_| {}),
            false => Ok(run_and_print(&trial, runner, scope, verbosity)?.0),
        }
    };
    let or_error = |(name, report): (&str, Result<Report>)| {
        report.unwrap_or_else(|error| {
            if !json {
                print_error(name, &error);
            }
            Report::of_error(name, error)
        })
    };
    selection.outcomes(test).map_ok(or_error).collect()
}

impl Arguments {
    fn options(&self) -> Result<Options> {
        Ok(Options { debug: self.debug, ..self.conditions.options()? })
    }
}
