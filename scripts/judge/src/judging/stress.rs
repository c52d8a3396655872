//! Looks for a generated input on which a program and the reference disagree.

use super::generator::{Generator, Recipe};
use super::grader::Grader;
use super::verdict::{Failure, Verdict, runtime_verdict};
use crate::common::files;
use crate::common::messages::warn;
use crate::process::{Executable, Limits, Runner, first_find};
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The search for a smaller failing input ends after this many tries or this long.
const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(4);
const CASES_TRIED_ALONE: u32 = 10;
/// A plain reference may never end on a worst case.
pub(super) const WORST_CASE_LIMITS: Limits = Limits::GENEROUS.with_time(10_000);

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
    pub culprit: Culprit,
}

/// Which program fails.
#[derive(Clone, Copy, PartialEq)]
pub enum Culprit {
    Candidate,
    Reference,
}

impl<'a> Counterexample<'a> {
    fn of_reference(origin: Origin<'a>, input: Vec<u8>, failure: Failure) -> Self {
        Counterexample { origin, input, answer: None, failure, culprit: Culprit::Reference }
    }
}

pub enum Origin<'a> {
    Random(Recipe<'a>),
    WorstCase(String),
}

/// How a round of inputs ended.
pub enum Outcome<'a> {
    /// On so many different inputs.
    Passed(usize),
    /// On the input with this index, the lowest that fails.
    Failed(u64, Counterexample<'a>),
}

impl<'a> Stress<'a> {
    /// Draws `count` inputs, and tries each that is new.
    pub fn try_random_inputs(
        &self,
        seed: u64,
        count: u64,
        on_draw: impl Fn() + Sync,
    ) -> Result<Outcome<'a>> {
        let (passed, varies) = (Mutex::new(HashSet::new()), AtomicBool::new(false));
        let passed = || passed.lock().unwrap_or_else(PoisonError::into_inner);
        let found = first_find(count, |runner, index| {
            runner.measures_memory = false;
            let recipe = Recipe::of_run(seed, index, count, self.format);
            let input = self.generator.random(runner, recipe)?;
            on_draw();
            let digest = files::digest(&input);
            let is_repeat = passed().contains(&digest);
            if (is_repeat || input.trim_ascii().is_empty()) && !varies.swap(true, Relaxed) {
                self.generator.ensure_it_varies(runner, self.format)?;
            }
            let found = if is_repeat { None } else { self.try_random(runner, recipe, input)? };
            passed().extend(found.is_none().then_some(digest));
            Ok(found)
        })?;
        Ok(match found {
            Some((index, found)) => Outcome::Failed(index, found),
            None => Outcome::Passed(passed().len()),
        })
    }

    /// A case on which the reference is too slow is held only to the limits, and is not counted.
    pub fn try_worst_cases(&self, runner: &mut Runner, names: &[String]) -> Result<Outcome<'a>> {
        let mut compared = 0;
        for (index, name) in (0..).zip(names) {
            let input = self.generator.worst_case(runner, name, self.format)?;
            let origin = Origin::WorstCase(name.into());
            let found = match self.answer(runner, &input, WORST_CASE_LIMITS)? {
                Ok(answer) => {
                    compared += 1;
                    self.try_input(runner, origin, input, answer)?
                }
                Err(failure) if failure.verdict == Verdict::RuntimeError => {
                    Some(Counterexample::of_reference(origin, input, failure))
                }
                Err(failure) => {
                    warn(format!(
                        "the worst case {name} is not counted, and only its limits are checked, \
                         since the reference gets {failure}"
                    ));
                    self.try_input(runner, origin, input, None)?
                }
            };
            if let Some(found) = found {
                return Ok(Outcome::Failed(index, found));
            }
        }
        Ok(Outcome::Passed(compared))
    }

    /// Those of these judges for which the generator makes the very same input.
    pub fn judges_that_give<'j>(
        &self,
        found: &Counterexample,
        judges: &[&'j str],
    ) -> Result<Vec<&'j str>> {
        let runner = &mut Runner::start()?;
        let mut gives = |judge: &str| {
            let input = match &found.origin {
                Origin::Random(recipe) => {
                    self.generator.random(runner, Recipe { judge, ..*recipe })
                }
                Origin::WorstCase(name) => self.generator.call(runner, name, judge),
            };
            input.is_ok_and(|input| input == found.input)
        };
        // Someone's quick script has one format, and there is no telling whose.
        let can_tell = self.generator.knows_judges() || judges.len() == 1;
        Ok(judges.iter().copied().filter(|judge| can_tell && gives(judge)).collect())
    }

    /// Looks for a shorter input that fails. Cutting the input itself would need its format, and
    /// could make one that is not legal, so each is the generator's.
    pub fn shrink(&self, mut smallest: Counterexample<'a>) -> Result<Counterexample<'a>> {
        // Each try could take a reference that hangs a minute.
        if smallest.culprit == Culprit::Reference && smallest.failure.verdict == Verdict::TimeLimit
        {
            return Ok(smallest);
        }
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
            if let Some(smaller) = self.try_shorter(runner, recipe, smallest)? {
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
            if let Some(smaller) = self.try_shorter(runner, recipe, smallest)? {
                (*smallest, size) = (smaller, recipe.size);
            }
        }
        Ok(())
    }

    /// A counterexample by this recipe, if that gives a shorter one.
    fn try_shorter(
        &self,
        runner: &mut Runner,
        recipe: Recipe<'a>,
        than: &Counterexample,
    ) -> Result<Option<Counterexample<'a>>> {
        let input = self.generator.random(runner, recipe)?;
        if input.len() >= than.input.len() {
            return Ok(None);
        }
        Ok(self.try_random(runner, recipe, input)?.filter(|it| it.culprit == than.culprit))
    }

    fn try_random(
        &self,
        runner: &mut Runner,
        recipe: Recipe<'a>,
        input: Vec<u8>,
    ) -> Result<Option<Counterexample<'a>>> {
        let origin = Origin::Random(recipe);
        match self.answer(runner, &input, Limits::GENEROUS)? {
            Ok(answer) => self.try_input(runner, origin, input, answer),
            Err(failure) => Ok(Some(Counterexample::of_reference(origin, input, failure))),
        }
    }

    /// The reference's output, or how it failed.
    fn answer(
        &self,
        runner: &mut Runner,
        input: &[u8],
        limits: Limits,
    ) -> Result<Result<Option<Vec<u8>>, Failure>> {
        let Some(reference) = &self.reference else { return Ok(Ok(None)) };
        let run = runner.run(reference, input, limits)?;
        Ok(runtime_verdict(&run, limits).map_or(Ok(Some(run.stdout)), Err))
    }

    fn try_input(
        &self,
        runner: &mut Runner,
        origin: Origin<'a>,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> Result<Option<Counterexample<'a>>> {
        let culprit = Culprit::Candidate;
        match self.grader.on_input(runner, &self.candidate, &input, answer.as_deref())?.1 {
            Some(failure) if failure.verdict == Verdict::Inconclusive => bail!("{failure}"),
            failure => Ok(failure.map(|failure| Counterexample {
                origin,
                input,
                answer,
                failure,
                culprit,
            })),
        }
    }
}
