//! The tests that come from a generator. Those of a whole test are made once, and kept in the cache.

use super::generator::{Generator, Recipe};
use super::oracle::{Oracle, unless_too_slow};
use super::suite::{Answer, Part, Suite, Test};
use crate::common::files;
use crate::common::locale::{either, say};
use crate::common::messages::usage_error;
use crate::compile::Cache;
use crate::problem::Submission;
use crate::process::{Executable, Runner, or_warning};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

const RANDOM: &str = "generated-";
const WORST: &str = "worst-";
/// How many random inputs a whole test draws, unless the manifest says.
const USUAL_COUNT: u64 = 100;

pub struct Generated<'a> {
    pub(super) generator: Generator,
    pub(super) oracle: Oracle<'a>,
    pub(super) format: &'static str,
    count: u64,
    cache: Cache,
}

/// A random input, with its place in the run that drew it.
pub struct Draw {
    pub index: u64,
    pub recipe: Recipe,
    pub input: Vec<u8>,
}

impl<'a> Generated<'a> {
    pub(super) fn new(suite: Suite<'a>, generator: &Path) -> Result<Self> {
        let Submission { problem, options, conditions, .. } = suite.submission;
        let executable = suite.compiler.helper(problem, generator)?;
        Ok(Generated {
            generator: Generator::new(executable, generator, options.generator.is_none()),
            oracle: suite.oracle()?,
            format: conditions.format,
            count: problem.settings.generated_tests.unwrap_or(USUAL_COUNT),
            cache: Cache::of(problem.workspace())?,
        })
    }

    /// Draws `count` inputs, small ones first, and does the job on each that is no repeat. The
    /// results end as those of [`Runner::in_parallel`] do.
    pub(super) fn for_each_draw<T: Send>(
        &self,
        runner: &Runner,
        seed: u64,
        count: u64,
        job: impl Fn(&mut Runner, Draw) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (first_indices, has_varied) = (Mutex::new(HashMap::new()), AtomicBool::new(false));
        let one = |runner: &mut Runner, index| {
            runner.measures_memory = false;
            let recipe = Recipe::of_run(seed, index, count);
            let input = self.generator.random(runner, recipe, self.format)?;
            let digest = files::digest(&input);
            let mut known = first_indices.lock().unwrap_or_else(PoisonError::into_inner);
            let earlier = known.get(&digest).copied();
            // The workers may come to two equal inputs in either order.
            let is_first = earlier.is_none_or(|earlier| index < earlier);
            known.extend(is_first.then(|| (digest.clone(), index)));
            drop(known);
            if (earlier.is_some() || input.trim_ascii().is_empty())
                && !has_varied.swap(true, Relaxed)
            {
                self.generator.ensure_it_varies(runner, self.format)?;
            }
            let result =
                is_first.then(|| job(runner, Draw { index, recipe, input })).transpose()?;
            Ok((digest, result))
        };
        let all = runner.in_parallel(count, one, |(_, it)| it.as_ref().is_some_and(&is_last))?;
        Ok(all.into_iter().unique_by(|it| it.0.clone()).filter_map(|(_, result)| result).collect())
    }

    /// The inputs of a stress run with seed 1.
    pub fn random_tests(&self, runner: &mut Runner) -> Result<Vec<Test>> {
        let folder = self.cache.entry((self.digest(), RANDOM, self.count), |folder| {
            let save = |runner: &mut Runner, draw: Draw| {
                let name = format!("{RANDOM}{:03}", draw.index + 1);
                self.save(runner, folder, &name, &draw.input).map(|()| name)
            };
            let names = self.for_each_draw(runner, 1, self.count, save, |_| false)?;
            files::generate(&folder.join("names"), names.join("\n"))
        })?;
        let names = files::read_text(&folder.join("names"))?;
        names.lines().map(|name| self.load(runner, &folder, name, Part::Generated)).collect()
    }

    /// It is an error if the generator lists none. One from the command line is never asked.
    pub fn worst_case_names(&self, runner: &mut Runner) -> Result<Vec<String>> {
        let names = self.generator.worst_case_names(runner)?;
        Ok(names.into_iter().map(|name| format!("{WORST}{name}")).collect())
    }

    /// Calls [`Self::worst_case_names`], and turns its error into a warning.
    pub(super) fn worst_case_names_if_any(&self, runner: &mut Runner) -> Result<Vec<String>> {
        or_warning(
            self.worst_case_names(runner),
            either("no worst case is tried", "没有运行极限数据"),
        )
    }

    /// `name` is one of [`Self::worst_case_names`].
    pub fn worst_case(&self, runner: &mut Runner, name: &str) -> Result<Test> {
        let folder = self.cache.entry((self.digest(), name), |folder| {
            let input = self.worst_input(runner, name, self.format)?;
            self.save(runner, folder, name, &input)
        })?;
        self.load(runner, &folder, name, Part::Worst)
    }

    pub(super) fn worst_input(
        &self,
        runner: &mut Runner,
        name: &str,
        format: &str,
    ) -> Result<Vec<u8>> {
        self.generator.worst_case(runner, &name[WORST.len()..], format)
    }

    /// One random test, which is not cached.
    pub fn by_recipe(&self, runner: &mut Runner, recipe: Recipe) -> Result<Test> {
        let (name, input) =
            (recipe.to_string(), self.generator.random(runner, recipe, self.format)?);
        let answer = self.oracle.answer(runner, &name, &input)?;
        Ok(Test { name, part: Part::Generated, input, answer, ..Test::default() })
    }

    pub(super) fn may_have(name: &str) -> bool {
        name.starts_with(RANDOM) || name.starts_with(WORST)
    }

    pub(super) fn named(&self, runner: &mut Runner, name: &str) -> Result<Test> {
        let names = self.worst_case_names_if_any(runner)?;
        if names.iter().any(|known| known == name) {
            return self.worst_case(runner, name);
        }
        let (count, names) = (self.count, names.iter().map(|name| format!(", {name}")).join(""));
        self.random_tests(runner)?.into_iter().find(|test| test.name == name).ok_or_else(|| {
            usage_error(say!(
                "no case {name:?}; the generated ones are {RANDOM}001 to {count:03} without their repeats{names}",
                "找不到测试点 {name:?}；生成的测试点有 {RANDOM}001 到 {count:03}（重复的除外）{names}",
            ))
        })
    }

    /// It covers all that the cached inputs and answers depend on.
    fn digest(&self) -> String {
        let reference = self.oracle.reference.as_ref().map(Executable::digest);
        files::digest((self.generator.digest(), reference, self.format))
    }

    /// The solution's answers are not kept, as it changes more often than the reference.
    fn save(&self, runner: &mut Runner, folder: &Path, name: &str, input: &[u8]) -> Result<()> {
        files::generate(&folder.join(format!("{name}.in")), input)?;
        let answer = unless_too_slow(self.oracle.by_reference(runner, name, input))?;
        answer.map_or(Ok(()), |answer| files::generate(&folder.join(format!("{name}.out")), answer))
    }

    fn load(&self, runner: &mut Runner, folder: &Path, name: &str, part: Part) -> Result<Test> {
        let [file, answer] = ["in", "out"].map(|it| folder.join(format!("{name}.{it}")));
        let input = files::read(&file)?;
        let answer = match answer.exists() {
            true => Answer::Known(files::read(&answer)?),
            false => self.oracle.by_solution(runner, &input)?,
        };
        Ok(Test {
            name: name.into(),
            part,
            file: Some(file),
            is_counterexample: false,
            input,
            answer,
        })
    }
}
