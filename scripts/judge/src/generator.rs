//! A problem's `generate.rs` and `reference.rs`, from the tool's side of their protocol.

use crate::examiner::output_of;
use crate::runner::{Program, Runner};
use crate::subject::Subject;
use crate::{style, usage};
use anyhow::{Result, ensure};
use std::fmt;
use std::path::Path;

pub const GENERATOR: &str = "generate.rs";
pub const REFERENCE: &str = "reference.rs";

pub struct Generator(Program);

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
    pub fn of(subject: &Subject) -> Result<Self> {
        Ok(Generator(subject.build_aid(GENERATOR)?))
    }

    /// Its output for these arguments: a [`Recipe`], or a worst case's name.
    pub fn call(&self, runner: &mut Runner, arguments: impl fmt::Display) -> Result<Vec<u8>> {
        let arguments = arguments.to_string();
        let what = format!("{GENERATOR}, called with `{arguments}`,");
        output_of(&what, runner, &self.0.with(arguments.split(' ')), b"")
    }

    /// One or more, or else an error.
    pub fn worst_case_names(&self, runner: &mut Runner) -> Result<Vec<String>> {
        let list = self.call(runner, "--list")?;
        let names: Vec<_> = String::from_utf8_lossy(&list).lines().map(str::to_string).collect();
        // A generator that knows nothing of `--list` may well print an input.
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
        };
        ensure!(
            !names.is_empty() && names.iter().all(is_name),
            "`{GENERATOR} --list` must print the worst cases' names, one a line; see docs/problems.md"
        );
        Ok(names)
    }
}

/// The problems to stress or to benchmark: the named one, or all that have the two files.
pub fn equipped_subjects(name: Option<&str>, attempt: Option<&Path>) -> Result<Vec<Subject>> {
    usage::attempt_needs_problem(attempt, name)?;
    let mut equipped = Vec::new();
    for (slug, subject) in Subject::select(name)? {
        let subject = subject?;
        if subject.has_aid(GENERATOR) && subject.has_aid(REFERENCE) {
            equipped.push(subject);
        } else if name.is_none() {
            style::warn(format!("{slug} is skipped: it lacks {GENERATOR} or {REFERENCE}"));
        } else if subject.is_problem() {
            return Err(usage::wrong(how_to_equip(&subject)));
        } else {
            return Err(usage::wrong("name a problem, and give the file as VS=file or --vs"));
        }
    }
    Ok(equipped)
}

fn how_to_equip(subject: &Subject) -> String {
    let folder = style::path(&subject.folder);
    format!(
        "{} needs two more files, and no other edit:\n  \
         {folder}/{REFERENCE}  the plainest solution that you trust\n  \
         {folder}/{GENERATOR}   prints a random input for the arguments SEED SIZE JUDGE\n\
         Copy them from another problem to begin with. docs/problems.md has a short example.",
        subject.name
    )
}
