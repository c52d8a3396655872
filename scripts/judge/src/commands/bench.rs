//! `judge bench`: a solution against its reference, or someone's attempt, on the worst cases.

use super::flags::{ConditionFlags, HelperFlags};
use super::selection::Selection;
use super::style::{BAD, FAINT, TITLE};
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::{GENERATOR, Generator, Grader, REFERENCE, runtime_verdict};
use crate::problem::{Overrides, Target};
use crate::process::{Executable, Limits, Runner, Usage};
use anstream::println;
use anyhow::{Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug or a source file [default: every problem]
    problem: Option<String>,
    /// Race against this .rs, .c, .cpp, .py or executable file in place of the reference
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// How many times each program runs on each case
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    #[command(flatten)]
    helpers: HelperFlags,
    #[command(flatten)]
    conditions: ConditionFlags,
}

/// The median CPU time and the highest peak of several runs.
struct Measure {
    milliseconds: f64,
    peak_bytes: u64,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let overrides = Overrides { plain_release: true, ..arguments.conditions.overrides()? };
    let mut selection = Selection::new(arguments.problem.as_deref(), arguments.vs.as_deref())?
        .with_generators(&arguments.helpers)?;
    selection.prepare(&overrides, &[GENERATOR, REFERENCE])?;
    let rival = if arguments.vs.is_some() { "attempt" } else { "reference" };
    println!(
        "{FAINT}median CPU time of {} alternating runs, peak memory, and the share of the time limit{FAINT:#}",
        arguments.count
    );
    println!("{TITLE}{:30} {:>26}  {rival:>26}  {:>6}{TITLE:#}", "", "solution", "ratio");
    let score = selection
        .score(|compiler, target| on_worst_cases(compiler, target, arguments, &overrides))?;
    Ok(score.is_clean())
}

fn on_worst_cases(
    compiler: &mut Compiler,
    target: &Target,
    arguments: &Arguments,
    overrides: &Overrides,
) -> Result<bool> {
    let mut conditions = target.conditions(overrides);
    anyhow::ensure!(conditions.interactor.is_none(), "an interactive problem cannot be raced");
    let rival = match &arguments.vs {
        Some(file) => compiler.candidate(target, Some(file), &conditions)?,
        None => compiler.helper(target, REFERENCE)?,
    };
    let solution = compiler.solution(target, &conditions)?;
    let generator = Generator::of(compiler, target)?;
    // A program that is over the limit is still measured, to show by how much.
    let limit_ms = std::mem::replace(&mut conditions.limits, Limits::GENEROUS).time_ms as f64;
    let grader = Grader::new(compiler, target, conditions)?;
    let runner = &mut Runner::start()?;

    let mut all_agree = true;
    for name in generator.worst_case_names(runner)? {
        let input = generator.call(runner, &name, overrides.judge.map_or("any", |it| &it.name))?;
        let label = format!("{} {}", target.name, text::printable(&name));
        let column = |measure: &Measure| {
            let (time, memory) = (measure.milliseconds, text::megabytes(measure.peak_bytes));
            format!("{time:7.1} ms {memory:>9} {:4.0}%", 100.0 * time / limit_ms)
        };
        match race(runner, &grader, [&solution, &rival], &input, arguments.count) {
            Ok([ours, theirs]) => {
                let ratio = ours.milliseconds / theirs.milliseconds;
                println!("{label:30} {}  {}  {ratio:6.3}", column(&ours), column(&theirs));
            }
            Err(error) => {
                let reason = text::indented(&format!("{error:#}"), 2);
                println!("{label:30} {BAD}not measured{BAD:#}\n{reason}");
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

fn race(
    runner: &mut Runner,
    grader: &Grader,
    [ours, theirs]: [&Executable; 2],
    input: &[u8],
    count: u32,
) -> Result<[Measure; 2]> {
    let mut usages = [Vec::new(), Vec::new()];
    for _ in 0..count {
        let first = runner.run(ours, input, grader.conditions.limits)?;
        if let Some(failure) = runtime_verdict(&first, grader.conditions.limits) {
            bail!("the solution fails: {failure}");
        }
        let (second, failure) = grader.on_input(runner, theirs, input, Some(&first.stdout))?;
        if let Some(failure) = failure {
            bail!("the other program does not give the solution's answer: {failure}");
        }
        usages[0].push(first.usage);
        usages[1].push(second.usage);
    }
    Ok(usages.map(summary))
}

fn summary(mut usages: Vec<Usage>) -> Measure {
    usages.sort_by_key(|usage| usage.cpu);
    Measure {
        milliseconds: 1e3 * usages[usages.len() / 2].cpu.as_secs_f64(),
        peak_bytes: usages.iter().map(|usage| usage.peak_bytes).max().unwrap_or(0),
    }
}
