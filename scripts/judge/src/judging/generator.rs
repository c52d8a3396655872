//! A problem's `generate.rs`, from the tool's side of its protocol.

use super::grader::output_of;
use crate::common::messages::warn;
use crate::compile::Compiler;
use crate::problem::Target;
use crate::process::{Executable, Runner};
use anyhow::{Result, ensure};
use std::fmt;

pub const GENERATOR: &str = "generate.rs";

pub struct Generator(Executable);

/// What a random input is made from.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub seed: u64,
    /// From 1 to 100.
    pub size: u32,
    /// Whose framing and limits to keep to, or `any`.
    pub judge: &'a str,
}

impl<'a> Recipe<'a> {
    /// Input `index` of a run of `count`: the sizes rise at first, and are random from then on.
    pub fn of_run(seed: u64, index: u64, count: u64, judge: &'a str) -> Self {
        let mut rng = fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ index);
        let rising = (count / 2).clamp(1, 400);
        let size =
            if index < rising { 1 + (100 * index / rising) as u32 } else { rng.u32(1..=100) };
        Recipe { seed: rng.u64(..), size, judge }
    }
}

impl fmt::Display for Recipe<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.seed, self.size, self.judge)
    }
}

impl Generator {
    pub fn of(compiler: &mut Compiler, target: &Target) -> Result<Self> {
        compiler.helper(target, GENERATOR).map(Generator)
    }

    /// Its output for a [`Recipe`] or a worst case's name. `judge` is as in a recipe.
    pub fn call(&self, runner: &mut Runner, arguments: &str, judge: &str) -> Result<Vec<u8>> {
        let call = self.0.with(arguments.split(' ')).with_variable("GENERATE_FOR", judge);
        output_of(&format!("{GENERATOR}, called with `{arguments}`,"), runner, &call, b"")
    }

    /// One or more, or else an error.
    pub fn worst_case_names(&self, runner: &mut Runner) -> Result<Vec<String>> {
        let list = self.call(runner, "--list", "any")?;
        let names: Vec<_> = String::from_utf8_lossy(&list).lines().map(str::to_string).collect();
        // A generator that knows nothing of `--list` may well print an input.
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        };
        ensure!(
            !names.is_empty() && names.iter().all(is_name),
            "`{GENERATOR} --list` must print the worst cases' names, one a line; see docs/problems.md"
        );
        Ok(names)
    }

    /// For the commands that can do without worst cases, and only warn.
    pub fn worst_case_names_if_any(&self, runner: &mut Runner) -> Vec<String> {
        let names = self.worst_case_names(runner);
        names
            .inspect_err(|error| warn(format!("no worst case is tried: {error:#}")))
            .unwrap_or_default()
    }
}
