//! The program under test: one of a problem's own solutions, or someone's attempt.

use super::definition::Problem;
use super::languages::Language;
use crate::common::files;
use anyhow::Result;
use itertools::chain;
use std::path::{Path, PathBuf};

const FAST: &str = "fast.rs";

#[derive(Clone)]
pub struct Program {
    pub file: PathBuf,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A problem's `src/main.rs`, or the loose file itself.
    Solution,
    /// A problem's `fast.rs`, which is a second solution that is tuned for speed.
    Fast,
    /// A file from the command line, or a learner's. It may use the files beside it.
    Attempt,
    /// One file of a class's folder. It is built and run alone, as on a judge.
    Homework,
}

impl Program {
    /// An executable or a shell script has no language.
    pub fn language(&self) -> Option<Language> {
        Language::of(&self.file)
    }

    pub fn is_rust(&self) -> bool {
        self.language() == Some(Language::Rust)
    }

    /// Whether it belongs to the problem, and so has to take the inputs of all its judges.
    pub fn is_own(&self) -> bool {
        matches!(self.role, Role::Solution | Role::Fast)
    }
}

impl Problem {
    pub fn solution(&self) -> Program {
        Program { file: self.source.clone(), role: Role::Solution }
    }

    fn fast(&self) -> Option<Program> {
        let file = files::existing(&self.folder.join(FAST)).ok()?;
        self.is_in_checkout().then_some(Program { file, role: Role::Fast })
    }

    /// The program that `--vs` names, or else each of the problem's own. A name that is no file
    /// here is looked for in the problem's folder.
    pub fn programs(&self, named: Option<&Path>) -> Result<Vec<Program>> {
        let Some(name) = named else { return Ok(chain!([self.solution()], self.fast()).collect()) };
        let in_folder = |error| files::existing(&self.folder.join(name)).map_err(|_| error);
        let file = files::existing(name).or_else(in_folder)?;
        let fast = self.fast().filter(|fast| fast.file == file);
        Ok(vec![fast.unwrap_or(Program { file, role: Role::Attempt })])
    }
}
