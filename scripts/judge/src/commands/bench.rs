//! `judge bench`: a solution against its reference and its rival, or an attempt, on the worst cases.

use super::flags::{ConditionFlags, HelperFlags};
use super::selection::Selection;
use super::style::{BAD, FAINT, TITLE};
use crate::common::{messages::warn, text};
use crate::compile::{Compiler, c};
use crate::judging::{Grader, Recipe, Suite, Test, Verdict};
use crate::problem::{GENERATOR, Language, Purpose, REFERENCE, Submission};
use crate::process::{Executable, Limits, Runner, Usage};
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use judge_toolchain::succeed;
use std::path::PathBuf;

/// Tuned C++, which a problem may have.
const RIVAL: &str = "rival.cpp";

/// An input that takes the rival long enough to time may be far beyond a plain reference.
const REFERENCE_BESIDE_A_RIVAL: Limits = Limits::GENEROUS.with_time(5_000);

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug or a source file [default: every problem]
    problem: Option<String>,
    /// Race against this source file or executable in place of the reference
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

struct Racer {
    name: &'static str,
    executable: Executable,
    /// These are not the judge's, so that a program that is over those shows by how much.
    limits: Limits,
}

/// The median CPU time and the highest peak of several runs.
struct Measure {
    milliseconds: f64,
    peak_bytes: u64,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let options = &arguments.helpers.added_to(arguments.conditions.options()?)?;
    let (problem, attempt) = (arguments.problem.as_deref(), arguments.vs.as_deref());
    let selection = Selection::new(problem, attempt, options, Purpose::Bench)?.with_generators()?;
    let compiler = &Compiler::default();
    selection.prepare(compiler, &[GENERATOR, REFERENCE])?;
    // A rival reads only its home judge's format.
    let has_rival = |it: &Submission| {
        attempt.is_none() && it.options.judge.is_none() && it.problem.helper(RIVAL).is_some()
    };
    let mut with_rivals = selection.submissions().any(has_rival);
    if with_rivals && let Err(error) = succeed(c::command(Language::Cpp).arg("--version")) {
        warn(format!("no {RIVAL} is raced, for want of a C++ compiler: {error}"));
        with_rivals = false;
    }

    println!(
        "{FAINT}median CPU time of {} alternating runs and peak memory, each with its share of the limit;\n\
         a ratio is the solution's time over the other's{FAINT:#}",
        arguments.count
    );
    let other = if arguments.vs.is_some() { "attempt" } else { "reference" };
    let rival = if with_rivals { format!("  {:>10} {:>6}", "rival", "ratio") } else { "".into() };
    println!("{TITLE}{:36} {:>32}  {other:>32} {:>6}{rival}{TITLE:#}", "", "solution", "ratio");
    let mut ratios = Vec::new();
    let score = selection.score(|submission| {
        let purpose =
            if with_rivals && has_rival(submission) { Purpose::Race } else { Purpose::Bench };
        let submission =
            &Submission::new(&submission.problem, submission.program.clone(), options, purpose);
        let mut own = Vec::new();
        let agree = on_worst_cases(Suite { compiler, submission }, arguments, &mut own);
        ratios.push((submission.problem.name.clone(), own));
        agree
    })?;
    // A problem's main.rs comes first, and its fast.rs after that.
    let by_problem = ratios.chunk_by(|(one, _), (other, _)| one == other);
    let (lessons, fastest): (Vec<_>, Vec<_>) = by_problem
        .map(|programs| (&programs[0].1[..], &programs[programs.len() - 1].1[..]))
        .unzip();
    print_mean("main.rs", &lessons.concat());
    if fastest != lessons {
        print_mean("fast.rs, or else main.rs", &fastest.concat());
    }
    Ok(score.is_clean())
}

fn print_mean(programs: &str, ratios: &[f64]) {
    if !ratios.is_empty() {
        let (cases, mean) = (text::counted(ratios.len(), "worst case"), geometric_mean(ratios));
        println!(
            "geometric mean of the ratios to {RIVAL}, on {cases}: {TITLE}{mean:.2}{TITLE:#} ({programs})"
        );
    }
}

/// Prints a line for each worst case, and adds to the ratios if there is a rival.
fn on_worst_cases(
    suite: Suite,
    arguments: &Arguments,
    rival_ratios: &mut Vec<f64>,
) -> Result<bool> {
    let Suite { compiler, submission } = suite;
    let Submission { problem, conditions, .. } = submission;
    ensure!(conditions.checking.interactor.is_none(), "an interactive problem cannot be raced");
    let generated = suite.generated()?.context("there is no generator")?;
    let racer = |name, executable| Racer { name, executable, limits: Limits::GENEROUS };
    let (solution, mut other) = match (&arguments.vs, submission.reference()) {
        (None, Some(reference)) => (
            compiler.build(submission)?.executable,
            racer("the reference", compiler.helper(problem, reference)?),
        ),
        _ => {
            let attempt = compiler.build(submission)?;
            attempt.refusal.iter().for_each(warn);
            (
                compiler.build(&submission.of_solution())?.executable,
                racer("the attempt", attempt.executable),
            )
        }
    };
    // The rival runs right after the solution, since the machine's speed drifts.
    let mut racers = vec![racer("the solution", solution)];
    if submission.purpose == Purpose::Race {
        racers.push(racer(RIVAL, compiler.helper(problem, RIVAL)?));
        other.limits = REFERENCE_BESIDE_A_RIVAL;
    }
    racers.push(other);

    let (grader, runner) = (Grader::new(compiler, submission)?, &mut Runner::start()?);
    let mut tests = Vec::new();
    for name in generated.worst_case_names(runner)? {
        tests.push(generated.worst_case(runner, &name)?);
    }
    // A generator from the command line has no worst cases.
    for seed in (1..=3).filter(|_| submission.options.generator.is_some()) {
        tests.push(generated.by_recipe(runner, Recipe { seed, size: 100 })?);
    }
    let mut all_agree = true;
    for test in tests {
        let label = text::printable(&format!(
            "{} {}",
            submission.label(),
            test.name.trim_start_matches("worst-")
        ));
        match race(runner, &grader, &racers, &test, arguments.count) {
            Ok((ours, mut theirs)) => {
                let (limits, ratio) =
                    (conditions.limits, |other: &Measure| ours.milliseconds / other.milliseconds);
                let mut line = format!("{label:36} {}  ", ours.against(limits));
                line += &match theirs.pop().flatten() {
                    Some(other) => format!("{} {:6.3}", other.against(limits), ratio(&other)),
                    None => format!(
                        "{:39}",
                        format!("over {} ms", racers[racers.len() - 1].limits.time_ms)
                    ),
                };
                if let Some(rival) = theirs.pop().flatten() {
                    line += &format!("  {:7.1} ms {:6.3}", rival.milliseconds, ratio(&rival));
                    rival_ratios.push(ratio(&rival));
                }
                println!("{line}");
            }
            Err(error) => {
                println!(
                    "{label:36} {BAD}not measured{BAD:#}\n{}",
                    text::indented(&format!("{error:#}"), 2)
                );
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

/// The measure of the first racer, and those of the others. The last one has none if it runs out of time.
fn race(
    runner: &mut Runner,
    grader: &Grader,
    racers: &[Racer],
    test: &Test,
    count: u32,
) -> Result<(Measure, Vec<Option<Measure>>)> {
    let mut usages = vec![Vec::new(); racers.len()];
    let mut in_race = racers.len();
    for _ in 0..count {
        for (index, Racer { name, executable, limits }) in racers[..in_race].iter().enumerate() {
            match grader.grade(runner, executable, test, *limits)? {
                (run, None) => usages[index].push(run.usage),
                (_, Some(it)) if index + 1 == racers.len() && it.verdict == Verdict::TimeLimit => {
                    in_race = index
                }
                (_, Some(failure)) => bail!("{name} fails: {failure}"),
            }
        }
    }
    let mut measures = usages
        .into_iter()
        .enumerate()
        .map(|(index, it)| (index < in_race).then(|| Measure::of(it)));
    Ok((measures.next().flatten().context("there is no solution")?, measures.collect()))
}

impl Measure {
    fn of(mut usages: Vec<Usage>) -> Self {
        usages.sort_by_key(|usage| usage.cpu);
        Measure {
            milliseconds: 1e3 * usages[usages.len() / 2].cpu.as_secs_f64(),
            peak_bytes: usages.iter().map(|usage| usage.peak_bytes).max().unwrap_or(0),
        }
    }

    /// The time and the peak, each with its share of the limit.
    fn against(&self, limits: Limits) -> String {
        let (time, memory) = (self.milliseconds, text::megabytes(self.peak_bytes));
        let time_share = 100.0 * time / limits.time_ms as f64;
        let memory_share = 100.0 * self.peak_bytes as f64 / (limits.memory_mb << 20) as f64;
        format!("{time:7.1} ms {time_share:4.0}% {memory:>9} {memory_share:4.0}%")
    }
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_and_an_equal_loss_cancel_in_the_mean() {
        assert!((geometric_mean(&[0.25, 4.0, 0.125]) - 0.5).abs() < 1e-9);
    }

    #[test]
    fn a_measure_shows_its_share_of_each_limit() {
        let measure = Measure { milliseconds: 500.0, peak_bytes: 24 << 20 };
        let shown = measure.against(Limits::new(2000, 32, 1, 1));
        assert!(shown.contains("ms   25%") && shown.ends_with("MB   75%"), "{shown}");
    }
}
