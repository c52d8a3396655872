//! `judge bench`: a solution against its reference, or someone's attempt, on the worst cases.

use crate::examiner::Examiner;
use crate::generator::{Generator, REFERENCE, equipped_subjects};
use crate::runner::{Limits, Program, Runner, Usage};
use crate::style::{self, BAD, FAINT, TITLE};
use crate::subject::Subject;
use crate::verdict::misconduct;
use anstream::println;
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug [default: every problem]
    problem: Option<String>,
    /// Race against this .rs, .c, .cpp, .py or executable file in place of the reference
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// How many times each program runs on each case
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

/// The median CPU time and the highest peak of several runs.
struct Measure {
    milliseconds: f64,
    peak_bytes: u64,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let subjects = equipped_subjects(arguments.problem.as_deref(), arguments.vs.as_deref())?;
    let rival = if arguments.vs.is_some() { "attempt" } else { "reference" };
    println!(
        "{FAINT}median CPU time of {} alternating runs, peak memory, and the share of the time limit{FAINT:#}",
        arguments.count
    );
    println!("{TITLE}{:30} {:>26}  {rival:>26}  {:>6}{TITLE:#}", "", "solution", "ratio");
    let mut all_agree = true;
    for subject in &subjects {
        all_agree &= on_worst_cases(subject, arguments).with_context(|| subject.name.clone())?;
    }
    Ok(all_agree)
}

fn on_worst_cases(subject: &Subject, arguments: &Arguments) -> Result<bool> {
    let rival = match &arguments.vs {
        Some(file) => subject.build(Some(file))?,
        None => subject.build_aid(REFERENCE)?,
    };
    let (solution, generator) = (subject.build(None)?, Generator::of(subject)?);
    let mut examiner = Examiner::new(subject, None)?;
    // A program that is over the limit is still measured, to show by how much.
    let limit_ms = std::mem::replace(&mut examiner.limits, Limits::GENEROUS).time_ms as f64;
    let runner = &mut Runner::start()?;
    let names = generator.worst_case_names(runner)?;

    let mut all_agree = true;
    for name in names {
        let input = generator.call(runner, &name)?;
        let label = format!("{} {}", subject.name, style::printable(&name));
        let column = |measure: &Measure| {
            let (time, memory) = (measure.milliseconds, style::megabytes(measure.peak_bytes));
            format!("{time:7.1} ms {memory:>9} {:4.0}%", 100.0 * time / limit_ms)
        };
        match race(runner, &examiner, [&solution, &rival], &input, arguments.count) {
            Ok([ours, theirs]) => {
                let ratio = ours.milliseconds / theirs.milliseconds;
                println!("{label:30} {}  {}  {ratio:6.3}", column(&ours), column(&theirs));
            }
            Err(error) => {
                println!(
                    "{label:30} {BAD}not measured{BAD:#}\n{}",
                    style::indented(&format!("{error:#}"), 2)
                );
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

fn race(
    runner: &mut Runner,
    examiner: &Examiner,
    [ours, theirs]: [&Program; 2],
    input: &[u8],
    count: u32,
) -> Result<[Measure; 2]> {
    let mut usages = [Vec::new(), Vec::new()];
    for _ in 0..count {
        let first = runner.run(ours, input, examiner.limits)?;
        if let Some(failure) = misconduct(&first, examiner.limits) {
            bail!("the solution fails: {failure}");
        }
        let (second, failure) = examiner.examine(runner, theirs, input, &first.stdout)?;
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
