//! Builds a submission's program and its problem's helpers.

use super::build::Build;
use super::cache::Cache;
use super::rust::{self, Memo, Rust};
use super::{folder, source_file};
use crate::common::files;
use crate::problem::{
    Building, Comparison, Conditions, Language, Problem, Program, Role, Submission,
};
use crate::process::Executable;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::Path;

/// It remembers what cargo has said and built, so keep one only as long as no file changes.
#[derive(Default)]
pub struct Compiler {
    memo: Memo,
}

impl Compiler {
    /// Builds a checkout's programs, their checkers and `helpers` in as few calls of cargo as can be.
    /// That only saves time: each is also built when it is asked for, and only then is an error shown.
    pub fn prepare(&self, submissions: &[&Submission], helpers: &[&str]) -> Result<()> {
        let mut programs = Vec::new();
        for Submission { problem, program, conditions, .. } in submissions {
            let mut files = helpers.iter().filter_map(|file| problem.helper(file)).collect_vec();
            if let Comparison::Checker(file) = &conditions.checking.comparison {
                files.push(problem.folder.join(file));
            }
            let files = files.into_iter().map(|file| (file, for_helpers()));
            let all = files.chain([(program.file.clone(), conditions.building.clone())]);
            let all = all.filter(|(file, _)| {
                problem.is_in_checkout() && Language::of(file) == Some(Language::Rust)
            });
            programs.extend(all.flat_map(|(file, building)| self.rust(problem, &file, &building)));
        }
        rust::prepare(&programs)
    }

    /// Builds the program as the judge would.
    pub fn build(
        &self,
        Submission { problem, program, conditions, .. }: &Submission,
    ) -> Result<Build> {
        let Building { files, debug, .. } = &conditions.building;
        let build = self.file(problem, program, &conditions.building)?;
        let build = build.map(|executable| executable.with_files(files.clone()));
        Ok(if *debug { build.map(with_stack_traces) } else { build })
    }

    /// Builds a Rust program in the edition that it is written in.
    pub fn native(
        &self,
        Submission { problem, program, conditions, .. }: &Submission,
    ) -> Result<Executable> {
        Ok(self.rust(problem, &program.file, &conditions.building)?.native()?.executable)
    }

    /// Builds a program that no judge's rules apply to. `file` is from the problem's folder.
    pub fn helper(&self, problem: &Problem, file: impl AsRef<Path>) -> Result<Executable> {
        let file = problem.folder.join(file);
        if file.is_dir() {
            return folder::build(&Cache::of(problem.workspace())?, &file);
        }
        ensure!(file.is_file(), files::no_file(&file));
        Ok(self.file(problem, &Program { file, role: Role::Attempt }, &for_helpers())?.executable)
    }

    /// A Rust program, for the bundler. It is built first, so that a mistake gets the same message
    /// as in every other command, and the bundler has nothing left to build.
    pub fn for_bundler(&self, submission: &Submission) -> Result<judge_bundle::Program> {
        let Submission { problem, program, conditions, .. } = submission;
        self.rust(problem, &program.file, &conditions.building)?.native()?.for_bundler()
    }

    fn file(&self, problem: &Problem, program: &Program, building: &Building) -> Result<Build> {
        match program.is_rust() && program.role != Role::Homework {
            true => self.rust(problem, &program.file, building)?.build(),
            false => source_file::build(program, building, problem.workspace()),
        }
    }

    fn rust(&self, problem: &Problem, file: &Path, building: &Building) -> Result<Rust<'_>> {
        Rust::new(file, building, Cache::of(problem.workspace())?, &self.memo)
    }
}

fn for_helpers() -> Building {
    Building { editions: vec![Conditions::EDITION.into()], ..Building::default() }
}

fn with_stack_traces(executable: Executable) -> Executable {
    // A program that frees its memory in the wrong way, or not at all, passes on any judge.
    let address = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                   handle_abort=1:print_legend=0:allow_addr2line=1";
    executable
        .with_variable("RUST_BACKTRACE", "1")
        .with_variable("ASAN_OPTIONS", address)
        .with_variable("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:allow_addr2line=1")
}
