//! Looks for a generated input on which a program and the reference disagree.

use super::generator::{Generator, Recipe};
use super::grader::{Grader, output_of};
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::messages::warn;
use crate::process::{Executable, Limits, Runner, first_find};
use anyhow::{Result, bail};
use std::time::{Duration, Instant};

/// The search for a smaller failing input ends after this many tries or this long.
const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(4);
const CASES_TRIED_ALONE: u32 = 10;
/// A plain reference may never end on a worst case.
const WORST_CASE_LIMITS: Limits = Limits::GENEROUS.with_time(10_000);

pub struct Stress<'a> {
    pub generator: Generator,
    /// An interactive problem needs none.
    pub reference: Option<Executable>,
    pub candidate: Executable,
    pub grader: Grader,
    /// Whose input format the generator keeps to.
    pub format: &'a str,
}

pub struct Counterexample<'a> {
    pub origin: Origin<'a>,
    pub input: Vec<u8>,
    /// The reference may be too slow to give one.
    pub answer: Option<Vec<u8>>,
    pub failure: Failure,
}

pub enum Origin<'a> {
    Random(Recipe<'a>),
    WorstCase(String),
}

impl<'a> Stress<'a> {
    /// The failure with the lowest index.
    pub fn first_random_failure(
        &self,
        seed: u64,
        count: u64,
        on_pass: impl Fn() + Sync,
    ) -> Result<Option<(u64, Counterexample<'a>)>> {
        first_find(count, |runner, index| {
            let recipe = Recipe::of_run(seed, index, count, self.format);
            let found = self.try_random(runner, recipe, usize::MAX)?;
            if found.is_none() {
                on_pass();
            }
            Ok(found)
        })
    }

    pub fn try_worst_case(
        &self,
        runner: &mut Runner,
        name: &str,
    ) -> Result<Option<Counterexample<'a>>> {
        let input = self.generator.call(runner, name, self.format)?;
        let run = self
            .reference
            .as_ref()
            .map(|it| runner.run(it, &input, WORST_CASE_LIMITS))
            .transpose()?;
        let answer = match run.as_ref().and_then(|run| runtime_verdict(run, WORST_CASE_LIMITS)) {
            None => run.map(|run| run.stdout),
            Some(failure) => {
                let what = format!("the reference, on the worst case {name}");
                warn(format!(
                    "only the limits are checked, since there is no answer from {what}: {failure}"
                ));
                None
            }
        };
        self.try_input(runner, Origin::WorstCase(name.into()), input, answer)
    }

    /// Looks for a shorter input that fails. Cutting the input itself would need its format, and
    /// could make one that is not legal, so each is the generator's.
    pub fn shrink(&self, mut smallest: Counterexample<'a>) -> Result<Counterexample<'a>> {
        let runner = &mut Runner::start()?;
        let steps = [Self::keep_one_case, Self::draw_again, Self::keep_one_case];
        if let Err(error) = steps.iter().try_for_each(|step| step(self, runner, &mut smallest)) {
            warn(format!("the search for a smaller input ends early: {error:#}"));
        }
        Ok(smallest)
    }

    /// Of an input with several cases, tries each alone.
    fn keep_one_case(&self, runner: &mut Runner, smallest: &mut Counterexample<'a>) -> Result<()> {
        let Origin::Random(whole) = smallest.origin else { return Ok(()) };
        for only_case in (1..=CASES_TRIED_ALONE).map(Some) {
            let recipe = Recipe { only_case, ..whole };
            if let Some(smaller) = self.try_random(runner, recipe, smallest.input.len())? {
                *smallest = smaller;
            }
        }
        Ok(())
    }

    /// Draws more inputs of no greater size.
    fn draw_again(&self, runner: &mut Runner, smallest: &mut Counterexample<'a>) -> Result<()> {
        let Origin::Random(Recipe { seed, mut size, judge, .. }) = smallest.origin else {
            return Ok(());
        };
        let (mut rng, started) = (fastrand::Rng::with_seed(seed), Instant::now());
        for _ in (0..SHRINK_TRIES).take_while(|_| started.elapsed() < SHRINK_TIME) {
            let recipe = Recipe::new(rng.u32(size.div_ceil(3)..=size), &mut rng, judge);
            if let Some(smaller) = self.try_random(runner, recipe, smallest.input.len())? {
                (*smallest, size) = (smaller, recipe.size);
            }
        }
        Ok(())
    }

    fn try_random(
        &self,
        runner: &mut Runner,
        recipe: Recipe<'a>,
        shorter_than: usize,
    ) -> Result<Option<Counterexample<'a>>> {
        let input = self.generator.random(runner, recipe)?;
        if input.len() >= shorter_than {
            return Ok(None);
        }
        let what = format!("the reference, on the generator's input for `{recipe}`,");
        let answer =
            self.reference.as_ref().map(|it| output_of(&what, runner, it, &input)).transpose()?;
        self.try_input(runner, Origin::Random(recipe), input, answer)
    }

    fn try_input(
        &self,
        runner: &mut Runner,
        origin: Origin<'a>,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> Result<Option<Counterexample<'a>>> {
        match self.grader.on_input(runner, &self.candidate, &input, answer.as_deref())?.1 {
            Some(failure) if failure.verdict == Verdict::Inconclusive => bail!("{failure}"),
            failure => Ok(failure.map(|failure| Counterexample { origin, input, answer, failure })),
        }
    }
}
