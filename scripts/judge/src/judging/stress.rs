//! Looks for a short random input that a program fails on, and saves it.

use super::generated::{Draw, Generated};
use super::generator::Recipe;
use super::result::TestResult;
use super::suite::{Answer, Part, Test};
use super::trial::Trial;
use super::verdict::Verdict;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::problem::Submission;
use crate::problem::pairs::{NewPair, Origin};
use crate::process::{Runner, or_warning};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The search for a smaller failing input ends after this many tries or this long.
const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(4);

pub struct Stress<'a> {
    pub trial: &'a Trial<'a>,
    generated: Generated<'a>,
}

pub struct Counterexample {
    /// The place of the input that failed first, from 0.
    pub index: u64,
    /// What the input was drawn from. It may have lost some of its cases since. A worst case has none.
    pub recipe: Option<Recipe>,
    pub result: TestResult,
}

impl<'a> Stress<'a> {
    pub fn new(trial: &'a Trial<'a>) -> Result<Self> {
        Ok(Stress {
            trial,
            generated: trial
                .suite
                .generated()?
                .context(either("there is no generator", "没有数据生成器"))?,
        })
    }

    /// Returns the first counterexample, or else the number of different inputs.
    pub fn try_random_inputs(
        &self,
        runner: &Runner,
        seed: u64,
        count: u64,
        on_input: impl Fn(u64) + Sync,
    ) -> Result<Result<usize, Box<Counterexample>>> {
        let try_one = |runner: &mut Runner, draw: Draw| {
            on_input(draw.index);
            self.try_draw(runner, draw)
        };
        let mut all =
            self.generated.for_each_draw(runner, seed, count, try_one, Option::is_some)?;
        let different = all.len();
        Ok(all.pop().flatten().map_or(Ok(different), Err))
    }

    /// Here a reference that is too slow is an error, as a thousand inputs could take it hours.
    fn try_draw(&self, runner: &mut Runner, draw: Draw) -> Result<Option<Box<Counterexample>>> {
        let Draw { index, recipe, input } = draw;
        let (number, oracle) = (index + 1, &self.generated.oracle);
        let name = say!("input {number}", "第 {number} 组数据");
        let answer = match oracle.by_reference(runner, &name, &input)? {
            Some(answer) => Answer::Known(answer),
            None => oracle.by_solution(runner, &input)?,
        };
        let test = Test { name, part: Part::Generated, input, answer, ..Test::default() };
        let result = self.trial.judge(runner, &test)?;
        ensure!(result.verdict != Verdict::Inconclusive, "{}", result.detail.unwrap_or_default());
        Ok((!result.has_passed())
            .then(|| Box::new(Counterexample { index, recipe: Some(recipe), result })))
    }

    /// Looks for a shorter input that fails: some of its cases, and then new ones. A case itself
    /// is never cut, as that could make an input that is not legal.
    pub fn shrink(&self, runner: &mut Runner, smallest: &mut Counterexample) -> Result<()> {
        self.drop_cases(runner, smallest)?;
        or_warning(
            self.draw_again(runner, smallest),
            either("the search for a smaller input ends early", "寻找更小的反例提前结束"),
        )
    }

    fn drop_cases(&self, runner: &mut Runner, smallest: &mut Counterexample) -> Result<()> {
        if let Some(case) = self.trial.failing_case(runner, &smallest.result)? {
            smallest.result = case.result;
        }
        Ok(())
    }

    /// Draws more inputs of no greater size.
    fn draw_again(&self, runner: &mut Runner, smallest: &mut Counterexample) -> Result<()> {
        let Some(Recipe { seed, mut size }) = smallest.recipe else { return Ok(()) };
        let (mut rng, started) = (fastrand::Rng::with_seed(seed), Instant::now());
        for _ in (0..SHRINK_TRIES).take_while(|_| started.elapsed() < SHRINK_TIME) {
            let recipe = Recipe::new(rng.u32(size.div_ceil(3)..=size), &mut rng);
            let input = self.generated.generator.random(runner, recipe, self.generated.format)?;
            if input.len() < smallest.test()?.input.len()
                && let Some(smaller) =
                    self.try_draw(runner, Draw { index: smallest.index, recipe, input })?
            {
                (*smallest, size) = (*smaller, recipe.size);
                self.drop_cases(runner, smallest)?;
            }
        }
        Ok(())
    }

    /// Saves it with its judges and its origin, and returns its input's file. Without a `folder`, a
    /// random input that the problem's own solution fails on joins the problem's pairs.
    pub fn save(
        &self,
        runner: &mut Runner,
        found: &Counterexample,
        folder: Option<&Path>,
    ) -> Result<PathBuf> {
        let submission @ Submission { problem, program, options, .. } = self.trial.submission();
        let origin = Origin {
            program: submission.relative_path().display().to_string(),
            generator: options.generator.as_deref().map(text::path),
            reference: options.reference.as_deref().map(text::path),
        };
        let is_unchecked = origin.only_for().is_some() && submission.is_shipped();
        let is_pair = found.recipe.is_some() && program.is_own() && !is_unchecked;
        let with_pairs = problem.data_folder().filter(|_| is_pair);
        let folder = folder.map(PathBuf::from).or(with_pairs).unwrap_or(problem.stress_folder());
        let (test, judges) = (found.test()?, self.judges_that_give(runner, found)?);
        let pair = NewPair {
            input: &test.input,
            answer: test.answer.bytes(),
            judges: Some(&judges),
            origin: Some(&origin),
        };
        let prefix = test.name.strip_prefix("worst-").unwrap_or("stress");
        Ok(pair.add(&folder, prefix)?.canonicalize()?)
    }

    /// The judge that the input was made for, and those for which the generator makes the same one.
    fn judges_that_give(
        &self,
        runner: &mut Runner,
        found: &Counterexample,
    ) -> Result<Vec<&'static str>> {
        let Generated { generator, format, .. } = &self.generated;
        let mut input_for = |format| match found.recipe {
            Some(recipe) => generator.random(runner, recipe, format),
            None => self.generated.worst_input(runner, &found.result.name, format),
        };
        let input = input_for(format)?;
        let mut judges = self.trial.submission().problem.settings.statements();
        judges.retain(|judge| {
            judge == format || generator.is_own && input_for(judge).is_ok_and(|it| it == input)
        });
        Ok(judges)
    }
}

impl Counterexample {
    fn test(&self) -> Result<&Test> {
        Ok(&self
            .result
            .evidence
            .as_ref()
            .context(either("the program has not run", "程序没有运行"))?
            .test)
    }
}
