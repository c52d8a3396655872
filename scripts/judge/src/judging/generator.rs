//! A problem's `generate.rs`, from the tool's side of its protocol.

use super::grader::output_of;
use crate::common::messages::warn;
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{GENERATOR, Target};
use crate::process::{Executable, Runner};
use anyhow::{Result, bail, ensure};
use std::fmt;

/// So many pairs of seeds must all give the same input for a generator to be refused.
const SEEDS_TRIED: u64 = 64;
const HOW_TO_SEED: &str =
    "begin with `srand(atoi(argv[1]))` in C++, or `random.seed(sys.argv[1])` in Python";

pub struct Generator {
    program: Executable,
    /// The file's name, for messages.
    name: String,
    /// One from the command line is someone's quick script, which knows nothing of `--list`.
    is_own: bool,
}

/// What a random input is made from.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub seed: u64,
    /// From 1 to 100.
    pub size: u32,
    /// Whose framing and limits to keep to, or `any`.
    pub judge: &'a str,
    /// Of several cases, the one to keep, from 1. A generator may ignore this.
    pub only_case: Option<u32>,
}

impl<'a> Recipe<'a> {
    /// Input `index` of a run of `count`: the sizes rise at first, and are random from then on.
    pub fn of_run(seed: u64, index: u64, count: u64, judge: &'a str) -> Self {
        let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ index);
        let rising = (count / 2).clamp(1, 400);
        let size =
            if index < rising { 1 + (100 * index / rising) as u32 } else { rng.u32(1..=100) };
        Recipe::new(size, &mut rng, judge)
    }

    /// The seed fits an `int`, since that is what generators in C++ read it into.
    pub fn new(size: u32, rng: &mut fastrand::Rng, judge: &'a str) -> Self {
        Recipe { seed: rng.u64(..1 << 31), size, judge, only_case: None }
    }
}

impl fmt::Display for Recipe<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.seed, self.size, self.judge)
    }
}

impl Generator {
    pub fn of(compiler: &mut Compiler, target: &Target) -> Result<Self> {
        let file = target.helper(GENERATOR).unwrap_or(GENERATOR.into());
        Ok(Generator {
            program: compiler.helper(target, GENERATOR)?,
            name: text::path(file.file_name().unwrap_or_default().as_ref()),
            is_own: !target.given_helpers.contains_key(GENERATOR),
        })
    }

    pub fn program(&self) -> &Executable {
        &self.program
    }

    pub fn random(&self, runner: &mut Runner, recipe: Recipe) -> Result<Vec<u8>> {
        self.output(runner, &recipe.to_string(), recipe.judge, recipe.only_case)
    }

    /// A generator that gives one input whatever its seed makes a check that cannot fail.
    pub fn ensure_it_varies(&self, runner: &mut Runner, judge: &str) -> Result<()> {
        let mut has_printed = false;
        for index in 0..SEEDS_TRIED {
            let [one, other] = [1, 2].map(|seed| Recipe::of_run(seed, index, SEEDS_TRIED, judge));
            let other = Recipe { size: one.size, ..other };
            let (first, second) = (self.random(runner, one)?, self.random(runner, other)?);
            // The clock may have moved on between two calls, but not between each two of three.
            if first != second && second != self.random(runner, one)? {
                return Ok(());
            }
            has_printed |= !first.trim_ascii().is_empty();
        }
        let name = &self.name;
        ensure!(
            has_printed,
            "{name} prints nothing, so every input is empty. It must print an input on standard \
             output, not into a file, for the seed in its first argument: {HOW_TO_SEED}"
        );
        bail!(
            "{name} ignores its seed, so the inputs repeat. The seed is its first argument: \
             {HOW_TO_SEED}"
        )
    }

    /// Whether it is the problem's own, which heeds the judge that it is told.
    pub fn knows_judges(&self) -> bool {
        self.is_own
    }

    pub fn worst_case(&self, runner: &mut Runner, name: &str, judge: &str) -> Result<Vec<u8>> {
        let input = self.call(runner, name, judge)?;
        ensure!(!input.trim_ascii().is_empty(), "{} prints nothing for `{name}`", self.name);
        Ok(input)
    }

    /// Its output for a worst case's name or `--list`. `judge` is as in a [`Recipe`].
    pub fn call(&self, runner: &mut Runner, arguments: &str, judge: &str) -> Result<Vec<u8>> {
        self.output(runner, arguments, judge, None)
    }

    fn output(
        &self,
        runner: &mut Runner,
        arguments: &str,
        judge: &str,
        only_case: Option<u32>,
    ) -> Result<Vec<u8>> {
        let only_case = only_case.map_or(String::new(), |number| number.to_string());
        let call = self.program.with(arguments.split(' ')).with_variable("GENERATE_FOR", judge);
        let call = call.with_variable("GENERATE_ONLY_CASE", &only_case);
        output_of(&format!("{}, called with `{arguments}`,", self.name), runner, &call, b"")
    }

    /// One or more, or else an error. With no list, three of the largest random inputs stand in.
    pub fn worst_case_names(&self, runner: &mut Runner) -> Result<Vec<String>> {
        if !self.is_own {
            let largest = |seed| Recipe { seed, size: 100, judge: "any", only_case: None };
            return Ok((1..=3).map(|seed| largest(seed).to_string()).collect());
        }
        let list = self.call(runner, "--list", "any")?;
        let names: Vec<_> = String::from_utf8_lossy(&list).lines().map(str::to_string).collect();
        // A generator that knows nothing of `--list` may well print an input.
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        };
        ensure!(
            !names.is_empty() && names.iter().all(is_name),
            "`{} --list` must print the worst cases' names, one a line; see docs/problems.md",
            self.name
        );
        Ok(names)
    }

    /// For the commands that can do without worst cases, and only warn.
    pub fn worst_case_names_if_any(&self, runner: &mut Runner) -> Vec<String> {
        let names = if self.is_own { self.worst_case_names(runner) } else { Ok(Vec::new()) };
        names
            .inspect_err(|error| warn(format!("no worst case is tried: {error:#}")))
            .unwrap_or_default()
    }
}
