//! The one loop over problems, in which a problem that fails stops no other.

use super::flags::HelperFlags;
use super::style::{Score, print_error};
use crate::common::messages::{UsageError, usage_error, warn};
use crate::common::text;
use crate::compile::Compiler;
use crate::problem::{GENERATOR, Overrides, REFERENCE, Target, Workspace};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::path::Path;

/// The target that a command was given, or else every problem.
pub struct Selection {
    /// Each by its slug, since it may be broken.
    targets: Vec<(String, Result<Target>)>,
    is_named: bool,
    compiler: Compiler,
}

impl Selection {
    pub fn new(name: Option<&str>, attempt: Option<&Path>) -> Result<Self> {
        if attempt.is_some() && name.is_none() {
            return Err(usage_error("say which problem the attempt is for, as in P=elevator"));
        }
        let mut targets = Target::select(name)?;
        for target in targets.iter_mut().flat_map(|(_, target)| target) {
            target.give_attempt(attempt)?;
        }
        Ok(Selection { targets, is_named: name.is_some(), compiler: Compiler::default() })
    }

    /// Replaces each target that is not broken by those that `others` makes of it.
    pub fn replacing(self, others: impl Fn(Target) -> Vec<Target>) -> Self {
        let targets = self.targets.into_iter().flat_map(|(name, target)| match target {
            Ok(target) => others(target).into_iter().map(|it| (name.clone(), Ok(it))).collect(),
            broken => vec![(name, broken)],
        });
        Selection { targets: targets.collect(), ..self }
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().flat_map(|(_, target)| target)
    }

    /// The names of the targets that are broken or do not meet a condition.
    pub fn names_unless(&self, condition: fn(&Target) -> bool) -> Vec<String> {
        let others =
            self.targets.iter().filter(|(_, target)| !target.as_ref().is_ok_and(condition));
        others.map(|(name, _)| name.clone()).dedup().collect()
    }

    /// Leaves out the problems that lack a generator or a reference, and gives their names.
    pub fn keep_those_with_generators(&mut self) -> Result<Vec<String>> {
        // An attempt can be compared with the solution, and an interactor judges by itself.
        let needs_no_reference =
            |target: &Target| target.attempt.is_some() || target.settings.interactor.is_some();
        let lacks = |target: &Target| {
            target.helper(GENERATOR).is_none()
                || target.helper(REFERENCE).is_none() && !needs_no_reference(target)
        };
        let mut targets = self.targets.iter().flat_map(|(_, target)| target);
        if let Some(target) = targets.find(|target| self.is_named && lacks(target)) {
            return Err(usage_error(how_to_add_generator(target)));
        }
        let left_out = self.targets.extract_if(.., |(_, target)| target.as_ref().is_ok_and(lacks));
        Ok(left_out.map(|(name, _)| name).dedup().collect())
    }

    /// As [`Self::keep_those_with_generators`], with a warning for each that is left out.
    pub fn with_generators(mut self, flags: &HelperFlags) -> Result<Self> {
        if !self.is_named && (flags.generator.is_some() || flags.reference.is_some()) {
            return Err(usage_error("say which problem or file that is for, as in P=elevator"));
        }
        for target in self.targets.iter_mut().flat_map(|(_, target)| target) {
            target.give_helper(GENERATOR, flags.generator.as_deref())?;
            target.give_helper(REFERENCE, flags.reference.as_deref())?;
        }
        for name in self.keep_those_with_generators()? {
            warn(format!("{name} is skipped: it lacks {GENERATOR} or {REFERENCE}"));
        }
        Ok(self)
    }

    /// Builds several problems' solutions and these helpers together, which is quicker.
    pub fn prepare(&mut self, overrides: &Overrides, helpers: &[&str]) -> Result<()> {
        let is_alone = self.targets.len() == 1;
        let targets = self.targets.iter().flat_map(|(_, target)| target).filter(|_| !is_alone);
        let targets = targets.map(|target| (target, target.conditions(overrides))).collect_vec();
        self.compiler.prepare(&targets, helpers)
    }

    /// Works on each target when the iterator gets to it, and gives its name with the outcome.
    ///
    /// The outer error is a usage error. With every problem selected, there is none: a missing file
    /// is then the fault of the one problem that names it.
    pub fn outcomes<T>(
        &mut self,
        mut work: impl FnMut(&mut Compiler, &Target) -> Result<T>,
    ) -> impl Iterator<Item = Result<(String, Result<T>)>> {
        let Selection { targets, is_named, compiler, .. } = self;
        targets.iter().map(move |(name, target)| {
            let target = target.as_ref().map_err(|error| anyhow!("{error:#}"));
            match target.and_then(|target| work(compiler, target)) {
                Err(error) if *is_named && error.is::<UsageError>() => Err(error),
                outcome => Ok((name.clone(), outcome)),
            }
        })
    }

    /// For work that prints its own report and tells whether it passed. An error is a failure.
    pub fn score(
        &mut self,
        work: impl FnMut(&mut Compiler, &Target) -> Result<bool>,
    ) -> Result<Score> {
        let score = |(name, passed): (String, Result<bool>)| {
            let passed = passed.inspect_err(|error| print_error(&name, &format!("{error:#}")));
            Score::of_one(passed.unwrap_or(false))
        };
        self.outcomes(work).map_ok(score).sum()
    }
}

/// For a command that works on one target.
pub fn needed_target(name: Option<&str>) -> Result<Target> {
    let name = name.map(String::from).or_else(Workspace::current_slug);
    Target::named(&name.ok_or_else(|| usage_error("say which problem or file, as in P=elevator"))?)
}

fn how_to_add_generator(target: &Target) -> String {
    let [reference, generator] = [REFERENCE, GENERATOR].map(|it| text::path(&target.own_file(it)));
    format!(
        "{} needs two more files, and no other edit:\n  \
         {reference}  the plainest solution that you trust\n  \
         {generator}   prints a random input for the arguments SEED SIZE JUDGE\n\
         They may also be .c, .cpp, .java or .py, or any files that GEN= and REF= name, as in \
         --gen gen.py --ref brute.cpp. docs/problems.md has an example.",
        target.name
    )
}
