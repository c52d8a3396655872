//! Builds a submission's program and its problem's helpers.

use super::build::Build;
use super::cache::Cache;
use super::rust::{self, Memo, Rust};
use super::{cargo, folder, manifest, source_file};
use crate::common::files;
use crate::problem::{Building, Comparison, Conditions, Problem, Program, Role, Submission};
use crate::process::Executable;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::Path;

/// It remembers what it has built with cargo, so keep one only as long as no file changes.
#[derive(Default)]
pub struct Compiler {
    built: Memo,
}

impl Compiler {
    /// Builds these programs, their checkers and `helpers` in as few calls of cargo as can be. That
    /// only saves time: each is also built when it is asked for, and only then is an error shown.
    pub fn prepare(&self, submissions: &[&Submission], helpers: &[&str]) -> Result<()> {
        let mut programs = Vec::new();
        for submission @ Submission { problem, conditions, .. } in submissions {
            programs.extend(listed(submission));
            let mut files = helpers.iter().filter_map(|file| problem.helper(file)).collect_vec();
            if let Comparison::Checker(file) = &conditions.checking.comparison {
                files.push(problem.folder.join(file));
            }
            programs.extend(files.iter().filter_map(|it| example(problem, it, &for_helpers())));
        }
        let programs = programs.into_iter().flatten().collect_vec();
        let built = &mut self.built.lock().unwrap_or_else(|it| it.into_inner());
        let mut targets = programs.iter().filter_map(Rust::plain_target).unique().collect_vec();
        // Cargo would write two targets of one name to the same file.
        let uses = targets.iter().map(|target| &target.name).counts();
        targets.retain(|&target| uses[&target.name] == 1 && !built.contains_key(target));
        for group in targets.into_iter().cloned().into_group_map_by(|it| it.flags.clone()).values()
        {
            for one in cargo::build_together(&programs[0].cache, group)?.into_iter().flatten() {
                anstream::eprint!("{}", one.warnings);
                built.insert(one.target.clone(), one);
            }
        }
        Ok(())
    }

    /// Builds the program as the judge would.
    pub fn build(&self, submission: &Submission) -> Result<Build> {
        let Submission { problem, program, conditions, .. } = submission;
        let build = match program.is_rust() && program.role != Role::Homework {
            true => in_rust(submission)?.build(&self.built)?,
            false => source_file::build(program, &conditions.building, problem.workspace())?,
        };
        let Building { files, debug, .. } = &conditions.building;
        let build = build.map(|executable| executable.with_files(files.clone()));
        Ok(if *debug { build.map(with_stack_traces) } else { build })
    }

    /// Builds a Rust program in the edition that it is written in.
    pub fn native(&self, submission: &Submission) -> Result<Executable> {
        Ok(in_rust(submission)?.native(&self.built)?.executable)
    }

    /// Builds a program that no judge's rules apply to. `file` is from the problem's folder.
    pub fn helper(&self, problem: &Problem, file: impl AsRef<Path>) -> Result<Executable> {
        let file = problem.folder.join(file);
        if file.is_dir() {
            return folder::build(&Cache::of(problem.workspace())?, &file);
        }
        ensure!(file.is_file(), files::no_file(&file));
        if let Some(rust) = example(problem, &file, &for_helpers()) {
            return Ok(rust?.native(&self.built)?.executable);
        }
        let program = Program { file, role: Role::Attempt };
        Ok(source_file::build(&program, &for_helpers(), problem.workspace())?.executable)
    }

    /// A Rust program, for the bundler. It is built first, so that a mistake gets the same message
    /// as in every other command, and the bundler has nothing left to build.
    pub fn for_bundler(&self, submission: &Submission) -> Result<judge_bundle::Program> {
        rust::for_bundler(&in_rust(submission)?.native(&self.built)?)
    }
}

fn for_helpers() -> Building {
    Building { editions: vec![Conditions::EDITION.into()], ..Building::default() }
}

/// The file, if the problem's manifest lists it as an example.
fn example(problem: &Problem, file: &Path, building: &Building) -> Option<Result<Rust>> {
    Some(Rust::of_problem(problem, file, Some(problem.example_at(file)?), building))
}

/// The program, if its problem's manifest lists it.
fn listed(Submission { problem, program, conditions, .. }: &Submission) -> Option<Result<Rust>> {
    match program.role {
        Role::Solution if problem.is_in_checkout() => {
            Some(Rust::of_problem(problem, &program.file, None, &conditions.building))
        }
        Role::Fast => example(problem, &program.file, &conditions.building),
        _ => None,
    }
}

fn in_rust(submission: &Submission) -> Result<Rust> {
    let Submission { problem, program, conditions, .. } = submission;
    listed(submission).unwrap_or_else(|| {
        let mut building = conditions.building.clone();
        if program.role == Role::Fast {
            building.editions.insert(0, manifest::edition(problem)?);
        }
        Rust::of_file(&files::existing(&program.file)?, &building, Cache::of(problem.workspace())?)
    })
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
