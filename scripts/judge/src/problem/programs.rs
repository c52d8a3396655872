//! Which program a command is about: a problem's lesson, its tuned solution, or someone's attempt.

use super::conditions::{Conditions, Overrides};
use super::languages::Language;
use super::pairs::Pair;
use super::target::{Kind, REFERENCE, Target};
use crate::common::files;
use anyhow::Result;
use judge_to_c::UsizeBits;
use std::path::{Path, PathBuf};

/// A second solution that a problem may have, tuned for speed.
const FAST: &str = "fast.rs";

impl Target {
    /// Puts a file from the command line under test. A name that is no file here is looked for in
    /// the problem's folder.
    pub fn give_attempt(&mut self, file: Option<&Path>) -> Result<()> {
        let Some(file) = file else { return Ok(()) };
        let in_folder = |error| files::existing(&self.folder.join(file)).map_err(|_| error);
        self.attempt = Some(files::existing(file).or_else(in_folder)?);
        Ok(())
    }

    /// The targets whose own programs are to be checked: the attempt alone if there is one, and
    /// else each solution. `fast.rs` is a solution even when it is given as an attempt.
    pub fn for_each_program(self) -> Vec<Target> {
        match (self.fast_file(), &self.attempt) {
            (Some(fast), None) => vec![self.clone(), self.solved_by(fast)],
            (Some(fast), Some(attempt)) if fast == *attempt => vec![self.solved_by(fast)],
            _ => vec![self],
        }
    }

    /// For an export, which makes the attempt into a solution that meets the judge's rules.
    pub fn with_attempt_as_source(self) -> Target {
        match self.attempt.clone() {
            None => self,
            Some(file) if Some(&file) == self.fast_file().as_ref() => self.solved_by(file),
            Some(file) => {
                let mut target = Target { attempt: Some(file.clone()), ..self.solved_by(file) };
                // Only the problem's own programs are known to do with fewer bits.
                target.settings.usize_bits = UsizeBits::Wrapping64;
                target
            }
        }
    }

    fn solved_by(self, source: PathBuf) -> Target {
        Target { source, attempt: None, has_other_source: true, ..self }
    }

    fn fast_file(&self) -> Option<PathBuf> {
        let is_problem = matches!(self.kind, Kind::Problem { .. });
        files::existing(&self.folder.join(FAST)).ok().filter(|_| is_problem)
    }

    pub fn program_under_test(&self) -> &Path {
        self.attempt.as_ref().unwrap_or(&self.source)
    }

    /// What a report calls it.
    pub fn label(&self) -> String {
        match self.source.file_name().filter(|_| self.has_other_source) {
            Some(file) => format!("{} {}", self.name, file.display()),
            None => self.name.clone(),
        }
    }

    /// The name of its file in `dist/`, without the ending.
    pub fn export_name(&self) -> String {
        match self.source.file_stem().filter(|_| self.has_other_source) {
            Some(stem) => format!("{}-{}", self.name, stem.display()),
            None => self.name.clone(),
        }
    }

    /// The conditions of the program under test: the attempt, or else the solution.
    pub fn test_conditions(&self, overrides: &Overrides) -> Conditions {
        let mut conditions = self.conditions(overrides);
        conditions.may_need_checker = self.settings.lesson.is_none();
        if let Some(language) = Language::of(self.program_under_test()) {
            if overrides.is_practice {
                conditions = conditions.for_practice(language.info());
            }
            conditions = conditions.for_language(language);
        }
        if self.attempt.is_none() && self.is_rust() {
            conditions.for_native_solution()
        } else {
            // Where two solutions of the problem's own agree, its comparison has been settled.
            conditions.may_need_checker &=
                self.given_helpers.contains_key(REFERENCE) || self.helper(REFERENCE).is_none();
            conditions
        }
    }

    /// A solution gets every pair, and an attempt only those that its judge could give it.
    pub fn gets_pair(&self, pair: &Pair, conditions: &Conditions) -> bool {
        match pair.judges().filter(|_| !self.settings.pairs.names(&pair.name)) {
            _ if self.attempt.is_none() => true,
            Some(judges) => {
                judges.iter().any(|it| it == self.settings.statement_on(conditions.judge))
            }
            None => conditions.allows_pair(&pair.name),
        }
    }
}
