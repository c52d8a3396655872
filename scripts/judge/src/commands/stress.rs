//! `judge stress`: generated inputs through a solution and its reference.

use crate::examiner::{Examiner, output_of};
use crate::generator::{Generator, REFERENCE, Recipe, equipped_subjects};
use crate::runner::{Program, Runner};
use crate::style::{self, BAD, FAINT, GOOD, TITLE};
use crate::subject::Subject;
use crate::verdict::Failure;
use crate::{judges, pairs};
use anstream::println;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The search for a smaller failing input ends after this many tries or this long.
const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(4);

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A problem's slug [default: every problem]
    problem: Option<String>,
    /// Put this .rs, .c, .cpp, .py or executable file in the solution's place
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// Keep to this judge's input format and limits [default: with --vs, the home judge's format]
    #[arg(long)]
    judge: Option<String>,
    /// How many inputs a problem
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Repeat the run that printed this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Save a failing pair here [default: judge-data/SLUG, and with --vs, dist/stress/SLUG]
    #[arg(long, value_name = "FOLDER")]
    save_in: Option<PathBuf>,
}

impl Arguments {
    /// Every problem, with the same inputs each time.
    pub fn seeded_round(count: u64) -> Self {
        Arguments { count, seed: Some(1), ..Arguments::default() }
    }
}

struct Duel<'a> {
    generator: Generator,
    reference: Program,
    candidate: Program,
    examiner: Examiner,
    /// Whose input format the generator keeps to.
    format: &'a str,
}

struct Counterexample<'a> {
    recipe: Recipe<'a>,
    input: Vec<u8>,
    answer: Vec<u8>,
    failure: Failure,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let judge = arguments.judge.as_deref().map(judges::named).transpose()?;
    let subjects = equipped_subjects(arguments.problem.as_deref(), arguments.vs.as_deref())?;
    let (seed, count) =
        (arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)), arguments.count);
    println!(
        "{FAINT}seed {seed}; to repeat this run, add SEED={seed} COUNT={count} (--seed, --count){FAINT:#}"
    );

    let mut all_agree = true;
    for subject in &subjects {
        // Someone's own attempt was written for one judge's statement, and owes nothing beyond it.
        let home = subject.settings.hosts.first().map_or("none", |host| &host.judge);
        let duel = Duel {
            candidate: subject.build(arguments.vs.as_deref())?,
            generator: Generator::of(subject)?,
            reference: subject.build_aid(REFERENCE)?,
            examiner: Examiner::new(subject, judge)?,
            format: judge
                .map_or(if arguments.vs.is_some() { home } else { "any" }, |judge| &judge.name),
        };
        let name = &subject.name;
        match duel.first_failure(name, seed, count)? {
            None => println!(
                "{TITLE}{name:20}{TITLE:#} {GOOD}no difference{GOOD:#} on {} inputs",
                style::grouped(count as usize)
            ),
            Some((index, found)) => {
                println!(
                    "{TITLE}{name:20}{TITLE:#} {BAD}{}{BAD:#} on input {}; looking for a smaller one",
                    found.failure.verdict,
                    index + 1
                );
                present(subject, &duel.shrink(found)?, arguments)?;
                all_agree = false;
            }
        }
    }
    Ok(all_agree)
}

impl<'a> Duel<'a> {
    fn try_one(
        &self,
        runner: &mut Runner,
        recipe: Recipe<'a>,
        shorter_than: usize,
    ) -> Result<Option<Counterexample<'a>>> {
        let input = self.generator.call(runner, recipe)?;
        if input.len() >= shorter_than {
            return Ok(None);
        }
        let what = format!("{REFERENCE}, on the input of `generate.rs {recipe}`,");
        let answer = output_of(&what, runner, &self.reference, &input)?;
        let (_, failure) = self.examiner.examine(runner, &self.candidate, &input, &answer)?;
        Ok(failure.map(|failure| Counterexample { recipe, input, answer, failure }))
    }

    /// The failure with the lowest index, however the workers' turns fall.
    fn first_failure(
        &self,
        name: &str,
        seed: u64,
        count: u64,
    ) -> Result<Option<(u64, Counterexample<'a>)>> {
        let look = ProgressStyle::with_template("{prefix:20} {wide_bar} {pos}/{len}")?;
        let bar = ProgressBar::new(count).with_style(look).with_prefix(name.to_string());
        let next = AtomicU64::new(0);
        let work = || -> Result<_> {
            let mut runner = Runner::start()?;
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&index| index < count)
            {
                let tried = self.try_one(
                    &mut runner,
                    Recipe::of_run(seed, index, count, self.format),
                    usize::MAX,
                );
                if let Some(found) = tried.transpose() {
                    next.store(count, Relaxed);
                    return Ok(Some((index, found?)));
                }
                bar.inc(1);
            }
            Ok(None)
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(8);
        let found: Result<Vec<_>> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        bar.finish_and_clear();
        Ok(found?.into_iter().flatten().min_by_key(|(index, _)| *index))
    }

    /// Draws more inputs of no greater size, and keeps the shortest that fails.
    ///
    /// Cutting the input itself would need its format, and could make one that is not legal.
    fn shrink(&self, mut smallest: Counterexample<'a>) -> Result<Counterexample<'a>> {
        let (mut runner, started) = (Runner::start()?, Instant::now());
        let mut rng = fastrand::Rng::with_seed(smallest.recipe.seed);
        for _ in (0..SHRINK_TRIES).take_while(|_| started.elapsed() < SHRINK_TIME) {
            let size = rng.u32(smallest.recipe.size.div_ceil(3)..=smallest.recipe.size);
            let recipe = Recipe { seed: rng.u64(..), size, judge: self.format };
            smallest = self.try_one(&mut runner, recipe, smallest.input.len())?.unwrap_or(smallest);
        }
        Ok(smallest)
    }
}

fn present(subject: &Subject, found: &Counterexample, arguments: &Arguments) -> Result<()> {
    let block = |text| style::indented(&style::excerpt(text, 30), 4);
    println!("  {TITLE}input{TITLE:#}\n{}", block(&found.input));
    println!("  {TITLE}the reference's answer{TITLE:#}\n{}", block(&found.answer));
    println!(
        "  {BAD}{}{BAD:#}\n{}",
        found.failure.verdict,
        style::indented(&found.failure.detail, 4)
    );

    let usual = match (&subject.workspace, &arguments.vs) {
        (Some(workspace), None) => workspace.data_folder(&subject.name),
        _ => subject.dist().join("stress").join(&subject.name),
    };
    let folder = arguments.save_in.as_ref().unwrap_or(&usual);
    let saved = pairs::add(folder, "stress", &found.input, &found.answer)?;
    println!("  saved as {} and its .out", style::path(&saved));
    Ok(())
}
