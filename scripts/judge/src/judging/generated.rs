//! The tests that come from a problem's generator. Each is made once, and kept as a pair in the cache.

use super::generator::{Generator, Recipe};
use super::stress::WORST_CASE_LIMITS;
use super::verdict::{Verdict, runtime_verdict};
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::compile::{Cache, Compiler};
use crate::problem::pairs::{self, Pair};
use crate::problem::{Conditions, GENERATOR, REFERENCE, Target};
use crate::process::{Executable, Runner, first_find};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::Path;

const RANDOM: &str = "generated-";
const WORST: &str = "worst-";
/// How many random inputs are drawn, unless the manifest says.
const USUAL_COUNT: u64 = 100;

pub struct Generated {
    generator: Generator,
    /// An interactive problem needs none, and a user's problem may have none.
    reference: Option<Executable>,
    judge: &'static str,
    count: u64,
    cache: Cache,
    /// Of all that the tests depend on.
    digest: String,
}

impl Generated {
    /// None if the problem has no generator.
    pub fn of(
        compiler: &mut Compiler,
        target: &Target,
        conditions: &Conditions,
    ) -> Result<Option<Self>> {
        if target.helper(GENERATOR).is_none() {
            return Ok(None);
        }
        let generator = Generator::of(compiler, target)?;
        let reference = target.helper(REFERENCE).filter(|_| conditions.interactor.is_none());
        let reference = reference.map(|file| compiler.file(target, file)).transpose()?;
        let judge = target.settings.statement_on(conditions.judge);
        let programs = [Some(generator.program()), reference.as_ref()];
        Ok(Some(Generated {
            digest: files::digest((programs.map(|it| it.map(Executable::digest)), judge)),
            count: target.settings.generated_tests.unwrap_or(USUAL_COUNT),
            cache: Cache::of(target.workspace())?,
            generator,
            reference,
            judge,
        }))
    }

    /// The same inputs as a stress run with seed 1, each once, and the small ones first.
    pub fn random_tests(&self) -> Result<Vec<Pair>> {
        let folder = self.cache.entry((&self.digest, RANDOM, self.count), |folder| {
            let recipe = |index| Recipe::of_run(1, index, self.count, self.judge);
            let name = |index| format!("{RANDOM}{:03}", index + 1);
            first_find(self.count, |runner, index| {
                runner.measures_memory = false;
                let input = self.generator.random(runner, recipe(index))?;
                self.save(runner, folder, &name(index), &input).map(|()| None::<()>)
            })?;
            self.remove_repeats(folder)
        })?;
        Ok(pairs::in_folder(&folder)?.pairs)
    }

    fn remove_repeats(&self, folder: &Path) -> Result<()> {
        let all = pairs::in_folder(folder)?.pairs;
        let inputs: Vec<_> = all.iter().map(|pair| files::read(&pair.input)).try_collect()?;
        let is_repeat = |index: usize| inputs[..index].contains(&inputs[index]);
        if (0..all.len()).any(|index| is_repeat(index) || inputs[index].trim_ascii().is_empty()) {
            self.generator.ensure_it_varies(&mut Runner::start()?, self.judge)?;
        }
        let repeats = all.iter().enumerate().filter(|&(index, _)| is_repeat(index));
        let files = repeats.flat_map(|(_, pair)| [&pair.input, &pair.answer]);
        Ok(files.filter(|file| file.exists()).try_for_each(std::fs::remove_file)?)
    }

    pub fn worst_case_names(&self, runner: &mut Runner) -> Vec<String> {
        let names = self.generator.worst_case_names_if_any(runner).into_iter();
        names.map(|name| format!("{WORST}{name}")).collect()
    }

    /// By one of [`Self::worst_case_names`].
    pub fn worst_case(&self, runner: &mut Runner, name: &str) -> Result<Pair> {
        let folder = self.cache.entry((&self.digest, name), |folder| {
            let input = self.generator.worst_case(runner, &name[WORST.len()..], self.judge)?;
            self.save(runner, folder, name, &input)
        })?;
        Ok(pairs::in_folder(&folder)?.pairs.remove(0))
    }

    /// An input that the reference cannot answer within its limits is saved alone.
    fn save(&self, runner: &mut Runner, folder: &Path, name: &str, input: &[u8]) -> Result<()> {
        files::generate(&folder.join(format!("{name}.in")), input)?;
        let Some(reference) = &self.reference else { return Ok(()) };
        let run = runner.run(reference, input, WORST_CASE_LIMITS)?;
        match runtime_verdict(&run, WORST_CASE_LIMITS) {
            None => files::generate(&folder.join(format!("{name}.out")), run.stdout),
            Some(failure)
                if matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) =>
            {
                Ok(())
            }
            Some(failure) => {
                let input = text::indented(&text::excerpt(input, 12), 2);
                bail!("the reference fails on {name}, whose input is\n{input}\n{failure}")
            }
        }
    }
}

/// What `CASE=` names: whatever [`Target::case`] finds, or else a generated test.
pub fn find_case(
    compiler: &mut Compiler,
    target: &Target,
    conditions: &Conditions,
    name: &str,
) -> Result<Pair> {
    let stored = target.case(name);
    if stored.is_ok() || !(name.starts_with(RANDOM) || name.starts_with(WORST)) {
        return stored;
    }
    let Some(generated) = Generated::of(compiler, target, conditions)? else { return stored };
    let runner = &mut Runner::start()?;
    let names = generated.worst_case_names(runner);
    if names.iter().any(|known| known == name) {
        return generated.worst_case(runner, name);
    }
    let (count, names) = (generated.count, names.iter().map(|name| format!(", {name}")).join(""));
    let found = generated.random_tests()?.into_iter().find(|pair| pair.name == name);
    found.ok_or_else(|| {
        let known = format!("{RANDOM}001 to {count:03} without their repeats{names}");
        usage_error(format!("no case {name:?}; the generated ones are {known}"))
    })
}
