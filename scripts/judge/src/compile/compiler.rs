//! Builds a submission's program and its problem's helpers.

use super::build::Build;
use super::cache::Cache;
use super::editions::{self, Port};
use super::package::{Contents, Package};
use super::{advice, cargo, folder, manifest, source_file};
use crate::common::messages::warn;
use crate::common::{files, text};
use crate::problem::{
    Building, Comparison, Conditions, Location, Problem, Program, Role, Submission, Workspace,
};
use crate::process::Executable;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// It remembers what it has built of the workspace, so keep one only as long as no file changes.
#[derive(Default)]
pub struct Compiler {
    /// A target that does not compile has `None`.
    built: Mutex<HashMap<CargoTarget, Option<Executable>>>,
}

/// A binary or an example of one of the workspace's packages.
#[derive(Clone, Eq, Hash, PartialEq)]
struct CargoTarget {
    package: String,
    example: Option<String>,
    rust_flags: Vec<String>,
}

impl CargoTarget {
    /// The program, if it is a problem's own and can be built as its manifest says.
    fn of_program(submission: &Submission) -> Option<Self> {
        let Submission { problem, program, conditions, .. } = submission;
        let rust_flags = cargo::flags_for(&conditions.building);
        match program.role {
            _ if !problem.is_in_checkout() || outgrows_manifest(submission) => None,
            Role::Solution => {
                Some(Self { package: problem.name.clone(), example: None, rust_flags })
            }
            Role::Fast => Some(Self { rust_flags, ..Self::of_example(problem, &program.file)? }),
            Role::Attempt | Role::Homework => None,
        }
    }

    /// The file, if the manifest lists it as an example.
    fn of_example(problem: &Problem, file: &Path) -> Option<Self> {
        let Location::Checkout { examples, .. } = &problem.location else { return None };
        let is_file = |path: &String| problem.folder.join(path) == problem.folder.join(file);
        let example = examples.iter().find(|it| it.path.as_ref().is_some_and(is_file))?;
        let (package, example) = (problem.name.clone(), Some(example.name.clone()));
        Some(CargoTarget { package, example, rust_flags: Vec::new() })
    }

    fn name(&self) -> &String {
        self.example.as_ref().unwrap_or(&self.package)
    }
}

impl Compiler {
    /// Builds these programs, their checkers and `helpers` in as few calls of cargo as can be. That
    /// only saves time: each is also built when it is asked for.
    pub fn prepare(&self, submissions: &[&Submission], helpers: &[&str]) -> Result<()> {
        let Some(workspace) = submissions.first().and_then(|it| it.problem.workspace()) else {
            return Ok(());
        };
        let mut targets = Vec::new();
        for submission @ Submission { problem, conditions, .. } in submissions {
            let is_ported = manifest::edition(problem)
                .is_ok_and(|it| editions::judge_lacks(&conditions.building, &it));
            targets.extend(CargoTarget::of_program(submission).filter(|_| !is_ported));
            let mut files = helpers.iter().filter_map(|file| problem.helper(file)).collect_vec();
            if let Comparison::Checker(file) = &conditions.checking.comparison {
                files.push(file.clone());
            }
            targets.extend(files.iter().filter_map(|file| CargoTarget::of_example(problem, file)));
        }
        let mut targets = targets.into_iter().unique().collect_vec();
        // Cargo would write two targets of one name to the same file.
        let uses = targets.iter().map(|target| target.name().clone()).counts();
        targets.retain(|target| uses[target.name()] == 1 && !self.built().contains_key(target));
        let groups = targets.into_iter().into_group_map_by(|target| target.rust_flags.clone());
        groups.into_values().try_for_each(|targets| self.build_together(workspace, targets))
    }

    /// Builds the program as the judge would.
    pub fn build(&self, submission: &Submission) -> Result<Build> {
        let Submission { problem, program, conditions, .. } = submission;
        let build = match CargoTarget::of_program(submission) {
            Some(_) => self.in_judges_edition(submission)?,
            None => {
                source_file::build(program, &without_manifest(submission)?, problem.workspace())?
            }
        };
        let Building { files, debug, .. } = &conditions.building;
        let build = build.map(|executable| executable.with_files(files.clone()));
        Ok(if *debug { build.map(with_stack_traces) } else { build })
    }

    /// Builds a Rust program in the edition that it is written in.
    pub fn native(&self, submission: &Submission) -> Result<Executable> {
        match CargoTarget::of_program(submission) {
            Some(target) => self.member(&submission.problem, target, &submission.program.file),
            None => Ok(in_own_package(submission)?.1),
        }
    }

    /// Builds a program that no judge's rules apply to. `file` is from the problem's folder.
    pub fn helper(&self, problem: &Problem, file: impl AsRef<Path>) -> Result<Executable> {
        let file = problem.folder.join(file);
        if file.is_dir() {
            return folder::build(&Cache::of(problem.workspace())?, &file);
        }
        ensure!(file.is_file(), "no file {}", text::path(&file));
        if let Some(target) = CargoTarget::of_example(problem, &file) {
            return self.member(problem, target, &file);
        }
        let building =
            Building { editions: vec![Conditions::EDITION.into()], ..Building::default() };
        let program = Program { file, role: Role::Attempt };
        Ok(source_file::build(&program, &building, problem.workspace())?.executable)
    }

    /// A Rust program, for the bundler. It is built first, so that a mistake gets the same message
    /// as in every other command, and the bundler has nothing left to build.
    pub fn for_bundler(&self, submission: &Submission) -> Result<judge_bundle::Program> {
        let Submission { problem, conditions, .. } = submission;
        // The bundler takes a package's binary, and not one of its examples.
        let manifest = if CargoTarget::of_program(submission).is_some_and(|it| it.example.is_none())
        {
            self.native(submission)?;
            problem.folder.join("Cargo.toml")
        } else {
            in_own_package(submission)?.0.manifest()
        };
        cargo::for_bundler(&manifest, &cargo::flags_for(&conditions.building), problem.workspace())
    }

    fn in_judges_edition(&self, submission: &Submission) -> Result<Build> {
        let Submission { problem, program, conditions, .. } = submission;
        let (edition, source) = (manifest::edition(problem)?, files::existing(&program.file)?);
        let Some(port) = Port::from(&edition, &conditions.building, &source, problem.workspace())
        else {
            return Ok(self.native(submission)?.into());
        };
        if let Some(dependencies) = manifest::dependencies(problem, &source)?
            && let Some(executable) = port.as_typed(Contents::new(&edition, dependencies))?
        {
            return Ok(executable.into());
        }
        let native = self.native(submission)?;
        Ok(port.exported(&self.for_bundler(submission)?, native))
    }

    fn member(&self, problem: &Problem, target: CargoTarget, source: &Path) -> Result<Executable> {
        let is_new = !self.built().contains_key(&target);
        if let Some(workspace) = problem.workspace().filter(|_| is_new) {
            self.build_together(workspace, vec![target.clone()])?;
        }
        self.built().get(&target).cloned().flatten().with_context(|| {
            // If the manifest cannot be read, cargo has said so.
            let advice =
                target.example.is_none().then(|| advice::on_failure(problem).ok()).flatten();
            format!("{} does not compile{}", text::path(source), advice.unwrap_or_default())
        })
    }

    fn build_together(&self, workspace: &Workspace, targets: Vec<CargoTarget>) -> Result<()> {
        let selection = targets.iter().flat_map(|target| {
            let kind = if target.example.is_some() { "example" } else { "bin" };
            [format!("--package={}", target.package), format!("--{kind}={}", target.name())]
        });
        let (cache, selection) = (Cache::of(Some(workspace))?, selection.unique().collect_vec());
        let built = cargo::release(&cache, &workspace.root, &selection, &targets[0].rust_flags)?;
        anstream::eprint!("{}", built.messages);
        let built = built.executables;
        // If nothing came of it, one target may have made cargo refuse them all, so each gets its own try.
        if targets.len() == 1 || !built.is_empty() {
            self.built()
                .extend(targets.into_iter().map(|it| (it.clone(), built.get(it.name()).cloned())));
        }
        Ok(())
    }

    fn built(&self) -> MutexGuard<'_, HashMap<CargoTarget, Option<Executable>>> {
        self.built.lock().unwrap_or_else(PoisonError::into_inner)
    }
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

/// Whether a problem's own program is in an edition that the judge has and its manifest does not state.
fn outgrows_manifest(Submission { problem, program, conditions, .. }: &Submission) -> bool {
    problem.is_in_checkout()
        && program.is_own()
        && conditions.building.editions.iter().any(|edition| edition == Conditions::NEWEST_EDITION)
        && advice::needs_newest_edition(problem, &program.file)
}

/// How to build a program that cargo does not find through the problem's manifest.
fn without_manifest(submission: &Submission) -> Result<Building> {
    let Submission { problem, program, conditions, .. } = submission;
    let mut building = conditions.building.clone();
    if outgrows_manifest(submission) {
        warn(format!("for cargo and other judges, {}", advice::on_edition(problem)));
    } else if problem.is_in_checkout() && program.is_own() {
        building.editions = vec![manifest::edition(problem)?];
    }
    Ok(building)
}

fn in_own_package(submission: &Submission) -> Result<(Package, Executable)> {
    let (source, building) =
        (submission.program.file.canonicalize()?, without_manifest(submission)?);
    let (flags, workspace) = (cargo::flags_for(&building), submission.problem.workspace());
    Package::build_around(&source, &building.editions, &flags, workspace)
}
