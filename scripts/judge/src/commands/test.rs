//! `judge test`: the verdict on each pair.

use super::flags::ConditionFlags;
use super::selection::Selection;
use super::style::{FAINT, Score, TITLE, colour_of, print_error, print_hints, print_warnings};
use super::watch;
use crate::common::messages::wrong_call;
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{CaseResult, Grader, Verdict};
use crate::problem::{Comparison, Overrides, Target, Workspace};
use crate::process::Runner;
use anstream::{print, println};
use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct Arguments {
    /// A problem's slug, or a .rs, .c, .cpp or .py file [default: the problem whose folder this is, or every problem]
    pub target: Option<String>,
    /// Test this .rs, .c, .cpp, .py or executable file in the solution's place
    #[arg(long, value_name = "FILE")]
    pub vs: Option<PathBuf>,
    /// Run only this pair, or this input file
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

/// One problem's results. This is also a problem of `--json`.
#[derive(Default, Serialize)]
struct Report {
    name: String,
    /// The file under test, from the checkout's root if it is in there.
    program: Option<String>,
    title: String,
    /// What the summary calls the program.
    #[serde(skip)]
    caption: String,
    judge: Option<&'static str>,
    time_limit_ms: u64,
    memory_limit_mb: u64,
    /// Why it could not be tested, or why the judge would not compile it.
    error: Option<String>,
    cases: Vec<CaseResult>,
    /// From the compiler of a C or C++ program.
    warnings: Vec<String>,
    /// The pairs that an attempt was spared, because its judge would never give them.
    left_out: Vec<String>,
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
    let score = on_pairs(&mut select(arguments)?, arguments)?;
    if !arguments.json {
        println!("{score}");
    }
    Ok(score.is_clean())
}

/// Prints all but the closing line.
pub(super) fn on_pairs(selection: &mut Selection, arguments: &Arguments) -> Result<Score> {
    let overrides = Overrides { debug: arguments.debug, ..arguments.conditions.overrides()? };
    selection.prepare(&overrides, &[])?;
    let runner = &mut Runner::start()?;
    let outcomes = selection
        .outcomes(|compiler, target| Report::of(compiler, target, arguments, &overrides, runner));
    let reports = outcomes.map_ok(|(name, report)| {
        let broken = |error| Report { error: Some(format!("{error:#}")), ..Report::default() };
        let report = Report { name, ..report.unwrap_or_else(broken) };
        if !arguments.json {
            report.print(arguments);
        }
        report
    });
    let reports: Vec<Report> = reports.try_collect()?;
    let score @ Score { passed, failed } = reports.iter().map(Report::score).sum();
    if arguments.json {
        let all = serde_json::json!({ "passed": passed, "failed": failed, "problems": reports });
        println!("{all:#}");
    }
    Ok(score)
}

impl Report {
    fn of(
        compiler: &mut Compiler,
        target: &Target,
        arguments: &Arguments,
        overrides: &Overrides,
        runner: &mut Runner,
    ) -> Result<Report> {
        let conditions = target.test_conditions(overrides);
        let only = arguments.case.as_deref().map(|name| target.case(name)).transpose()?;
        let candidate = compiler.candidate(target, &conditions)?;
        let file = target.attempt.as_ref().unwrap_or(&target.source);
        let is_lesson = target.attempt.is_none() && !target.has_other_source;
        let mut report = Report {
            program: Some(file.strip_prefix(target.base()).unwrap_or(file).display().to_string()),
            caption: if is_lesson {
                text::printable(&target.settings.title)
            } else {
                text::path(file)
            },
            title: target.settings.title.clone(),
            judge: conditions.judge.map(|judge| judge.name.as_str()),
            time_limit_ms: conditions.limits.time_ms,
            memory_limit_mb: conditions.limits.memory_mb,
            ..Report::default()
        };
        let grader = Grader::new(compiler, target, conditions)?;
        let is_chosen = only.is_some();
        let run_all = || {
            for pair in only.map_or_else(|| target.pairs(), |pair| Ok(vec![pair]))? {
                if is_chosen || target.gets_pair(&pair, &grader.conditions) {
                    report.cases.push(grader.on_pair(runner, &candidate.program, &pair)?);
                } else {
                    report.left_out.push(pair.name);
                }
            }
            ensure!(!report.cases.is_empty(), "no pairs to test: {}", target.how_to_add_pairs());
            candidate.compiles_on_judge()
        };
        let error = run_all().err().map(|error| format!("{error:#}"));
        let is_right = report.cases.iter().all(|case| case.verdict == Verdict::Right);
        Ok(Report { error, warnings: candidate.warnings(is_right), ..report })
    }

    /// A problem that could not be tested is one failure.
    fn score(&self) -> Score {
        let cases = self.cases.iter().map(|case| Score::of_one(case.verdict == Verdict::Right));
        cases.chain(self.error.iter().map(|_| Score::of_one(false))).sum()
    }

    /// A line for the problem, and one for each pair if it is alone, or else for each that failed.
    fn print(&self, arguments: &Arguments) {
        let alone = arguments.target.is_some();
        let shows_all_stderr = arguments.case.is_some() || arguments.debug;
        let block = |title, lines| println!("      {title}:\n{}", text::indented(lines, 8));
        if !self.cases.is_empty() {
            self.print_summary();
        }
        for case in self.cases.iter().filter(|case| alone || case.verdict != Verdict::Right) {
            let CaseResult { verdict, cpu_ms, .. } = case;
            let (memory, name) =
                (text::megabytes(1024 * case.memory_kb), text::printable(&case.name));
            let colour = colour_of(*verdict == Verdict::Right);
            println!("  {colour}{verdict:3}{colour:#} {cpu_ms:>5} ms {memory:>9}  {name}");
            case.input.iter().for_each(|input| block("input", input));
            case.detail.iter().for_each(|detail| println!("{}", text::indented(detail, 6)));
            case.stderr
                .iter()
                .filter(|_| shows_all_stderr)
                .for_each(|end| block("stderr ends", end));
        }
        print_warnings(&self.warnings);
        print_hints(self.cases.iter().filter_map(|case| case.hint));
        if let Some(error) = &self.error {
            print_error(&self.name, error);
        }
        if !self.left_out.is_empty() {
            let (count, judge) = (text::counted(self.left_out.len(), "pair"), self.judge);
            let names = text::printable(&self.left_out.join(", "));
            let judge = judge.unwrap_or("the statement");
            println!("  {FAINT}{count} left out, as not legal for {judge}: {names}{FAINT:#}");
        }
    }

    fn print_summary(&self) {
        let name = text::printable(&self.name);
        let colour = colour_of(self.score().is_clean());
        let most =
            |measure: fn(&CaseResult) -> u64| self.cases.iter().map(measure).max().unwrap_or(0);
        let score = format!("{:>2}/{:<2} passed", self.score().passed, self.cases.len());
        let time = format!("{:>5} of {:>4} ms", most(|case| case.cpu_ms), self.time_limit_ms);
        let peak = text::megabytes(1024 * most(|case| case.memory_kb));
        let memory = format!("{peak:>9} of {:>3} MB", self.memory_limit_mb);
        let judge = self.judge.map_or(String::new(), |judge| format!(" (as on {judge})"));
        print!("{TITLE}{name:20}{TITLE:#} {colour}{score}{colour:#} {time} {memory}");
        println!("  {FAINT}{}{FAINT:#}", (self.caption.clone() + &judge).trim_start());
    }
}
