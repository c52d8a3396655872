//! `judge bench`: a solution against its reference and its rival, or an attempt, on the worst cases.

use super::flags::{ConditionFlags, HelperFlags};
use super::selection::Selection;
use super::style::{BAD, FAINT, TITLE};
use crate::common::{messages::warn, text};
use crate::compile::{Compiler, c};
use crate::judging::{Generator, Grader, Verdict, runtime_verdict};
use crate::problem::{GENERATOR, Language, Overrides, REFERENCE, Target};
use crate::process::{Executable, Limits, Runner, Usage};
use anstream::println;
use anyhow::{Result, bail};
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

/// A program that the solution is timed against.
struct Opponent {
    name: &'static str,
    program: Executable,
    grader: Grader,
    /// Whether it is only left out of the race when it runs out of time.
    may_give_up: bool,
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
    if arguments.vs.is_none() {
        selection = selection.replacing(Target::for_each_program);
    }
    selection.prepare(&overrides, &[GENERATOR, REFERENCE])?;
    // A rival reads only its home judge's format.
    let mut with_rivals = arguments.vs.is_none()
        && selection.targets().all(|it| it.chosen_judge(&overrides).is_none());
    with_rivals &= !selection.names_unless(|it| it.helper(RIVAL).is_none()).is_empty();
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
    let score = selection.score(|compiler, target| {
        let has_rival = with_rivals && target.helper(RIVAL).is_some();
        let mut own = Vec::new();
        let agree =
            on_worst_cases(compiler, target, arguments, &overrides, has_rival.then_some(&mut own));
        ratios.push((target.name.clone(), own));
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

/// Prints a line for each worst case. With `rival_ratios`, it races the rival too and adds to them.
fn on_worst_cases(
    compiler: &mut Compiler,
    target: &Target,
    arguments: &Arguments,
    overrides: &Overrides,
    mut rival_ratios: Option<&mut Vec<f64>>,
) -> Result<bool> {
    let mut conditions = target.conditions(overrides);
    anyhow::ensure!(conditions.interactor.is_none(), "an interactive problem cannot be raced");
    let (name, program) = match target.attempt {
        Some(_) => {
            let candidate = compiler.candidate(target, &conditions)?;
            candidate.refusal.iter().for_each(warn);
            ("the attempt", candidate.program)
        }
        None => (REFERENCE, compiler.helper(target, REFERENCE)?),
    };
    let solution = compiler.solution(target, &conditions)?;
    let generator = Generator::of(compiler, target)?;
    // A program that is over the limit is still measured, to show by how much.
    let limits = std::mem::replace(&mut conditions.limits, Limits::GENEROUS);
    let grader = Grader::new(compiler, target, conditions)?;
    let mut opponents =
        vec![Opponent { name, program, grader: grader.clone(), may_give_up: false }];
    let mut format = target.chosen_judge(overrides).map_or("any", |it| &it.name);
    if rival_ratios.is_some() {
        opponents[0].grader.conditions.limits = REFERENCE_BESIDE_A_RIVAL;
        opponents[0].may_give_up = true;
        let program = compiler.helper(target, RIVAL)?;
        opponents.push(Opponent { name: RIVAL, program, grader, may_give_up: false });
        format = "rival";
    }
    let runner = &mut Runner::start()?;

    let mut all_agree = true;
    for name in generator.worst_case_names(runner)? {
        let input = generator.worst_case(runner, &name, format)?;
        let label = text::printable(&format!("{} {name}", target.label()));
        match race(runner, &solution, &opponents, &input, arguments.count) {
            Ok((ours, theirs)) => {
                let ratio = |other: &Measure| ours.milliseconds / other.milliseconds;
                let mut line = format!("{label:36} {}  ", ours.against(limits));
                line += &match &theirs[0] {
                    Some(other) => format!("{} {:6.3}", other.against(limits), ratio(other)),
                    None => {
                        format!("{:39}", format!("over {} ms", REFERENCE_BESIDE_A_RIVAL.time_ms))
                    }
                };
                if let (Some(ratios), Some(Some(rival))) = (&mut rival_ratios, theirs.get(1)) {
                    line += &format!("  {:7.1} ms {:6.3}", rival.milliseconds, ratio(rival));
                    ratios.push(ratio(rival));
                }
                println!("{line}");
            }
            Err(error) => {
                let reason = text::indented(&format!("{error:#}"), 2);
                println!("{label:36} {BAD}not measured{BAD:#}\n{reason}");
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

/// The solution's measure, and that of each opponent that did not give up.
fn race(
    runner: &mut Runner,
    solution: &Executable,
    opponents: &[Opponent],
    input: &[u8],
    count: u32,
) -> Result<(Measure, Vec<Option<Measure>>)> {
    let (mut ours, mut theirs) = (Vec::new(), vec![Some(Vec::new()); opponents.len()]);
    for _ in 0..count {
        let run = runner.run(solution, input, Limits::GENEROUS)?;
        if let Some(failure) = runtime_verdict(&run, Limits::GENEROUS) {
            bail!("the solution fails: {failure}");
        }
        ours.push(run.usage);
        // The rival runs right after the solution, since the machine's speed drifts.
        for (opponent, place) in opponents.iter().zip(&mut theirs).rev() {
            let (Opponent { name, program, grader, may_give_up }, Some(usages)) =
                (opponent, &mut *place)
            else {
                continue;
            };
            match grader.on_input(runner, program, input, Some(&run.stdout))? {
                (other, None) => usages.push(other.usage),
                (_, Some(it)) if *may_give_up && it.verdict == Verdict::TimeLimit => *place = None,
                (_, Some(failure)) => {
                    bail!("{name} does not give the solution's answer: {failure}")
                }
            }
        }
    }
    Ok((Measure::of(ours), theirs.into_iter().map(|usages| usages.map(Measure::of)).collect()))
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
