//! Builds a target's programs: its solution, its helpers, and someone's attempt at it.

use super::cache::Cache;
use super::package::Package;
use super::{advice, c, cargo};
use crate::common::messages::{warn, wrong_call};
use crate::common::{files, text};
use crate::problem::judges::Compilers;
use crate::problem::{Comparison, Conditions, Kind, Target, Workspace};
use crate::process::{Executable, is_executable};
use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};
use std::collections::HashMap;
use std::path::Path;

/// It remembers what it has built of the workspace, so keep one only as long as no file changes.
#[derive(Default)]
pub struct Compiler {
    /// `None` is for what does not compile.
    built: HashMap<Job, Option<Executable>>,
}

/// A binary or an example of one of the workspace's packages.
#[derive(Clone, Eq, Hash, PartialEq)]
struct Job {
    package: String,
    example: Option<String>,
    rust_flags: Vec<String>,
}

impl Job {
    fn solution(target: &Target, conditions: &Conditions) -> Option<Job> {
        let (package, rust_flags) = (target.name.clone(), solution_flags(conditions));
        if !matches!(target.kind, Kind::Problem { .. }) || outgrows_manifest(target, conditions) {
            None
        } else if target.has_other_source {
            Some(Job { rust_flags, ..Job::helper(target, &target.source)? })
        } else {
            Some(Job { package, example: None, rust_flags })
        }
    }

    /// For a file that the manifest lists as an example.
    fn helper(target: &Target, file: &Path) -> Option<Job> {
        let Kind::Problem { examples, .. } = &target.kind else { return None };
        let example = examples.iter().find(|it| {
            it.path
                .as_ref()
                .is_some_and(|path| target.folder.join(path) == target.folder.join(file))
        })?;
        let (package, example) = (target.name.clone(), Some(example.name.clone()));
        Some(Job { package, example, rust_flags: Vec::new() })
    }

    fn name(&self) -> &String {
        self.example.as_ref().unwrap_or(&self.package)
    }
}

impl Compiler {
    /// Builds these problems' solutions, checkers and `helpers` in as few calls of cargo as can be.
    /// That only saves time: each is also built when it is asked for.
    pub fn prepare(&mut self, targets: &[(&Target, Conditions)], helpers: &[&str]) -> Result<()> {
        let Some(workspace) = targets.first().and_then(|(target, _)| target.workspace()) else {
            return Ok(());
        };
        let mut jobs = Vec::new();
        for (target, conditions) in targets {
            jobs.extend(Job::solution(target, conditions));
            jobs.extend(
                helpers.iter().filter_map(|file| Job::helper(target, &target.helper(file)?)),
            );
            if let Comparison::Checker(file) = &conditions.comparison {
                jobs.extend(Job::helper(target, file));
            }
        }
        let mut jobs = jobs.into_iter().unique().collect_vec();
        // Cargo would write two targets of one name to the same file.
        let uses = jobs.iter().map(|job| job.name().clone()).counts();
        jobs.retain(|job| uses[job.name()] == 1 && !self.built.contains_key(job));
        let groups = jobs.into_iter().into_group_map_by(|job| job.rust_flags.clone());
        groups.into_values().try_for_each(|jobs| self.build_together(workspace, jobs))
    }

    fn build_together(&mut self, workspace: &Workspace, jobs: Vec<Job>) -> Result<()> {
        let selection = jobs.iter().flat_map(|job| {
            let kind = if job.example.is_some() { "example" } else { "bin" };
            [format!("--package={}", job.package), format!("--{kind}={}", job.name())]
        });
        let (cache, selection) = (Cache::of(Some(workspace))?, selection.unique().collect_vec());
        let built = cargo::release(&cache, &workspace.root, &selection, &jobs[0].rust_flags)?;
        anstream::eprint!("{}", built.messages);
        let built = built.executables;
        // If nothing came of it, one job may have made cargo refuse them all, so each gets its own try.
        if jobs.len() == 1 || !built.is_empty() {
            self.built
                .extend(jobs.into_iter().map(|job| (job.clone(), built.get(job.name()).cloned())));
        }
        Ok(())
    }

    fn member(&mut self, target: &Target, job: Job, source: &Path) -> Result<Executable> {
        if let Some(workspace) = target.workspace().filter(|_| !self.built.contains_key(&job)) {
            self.build_together(workspace, vec![job.clone()])?;
        }
        self.built.get(&job).cloned().flatten().with_context(|| {
            // If the manifest cannot be read, cargo has said so.
            let advice = job.example.is_none().then(|| advice::on_failure(target).ok()).flatten();
            format!("{} does not compile{}", text::path(source), advice.unwrap_or_default())
        })
    }

    /// The target's own program. If that is not Rust, it is what would be submitted: an attempt.
    pub fn solution(&mut self, target: &Target, conditions: &Conditions) -> Result<Executable> {
        match Job::solution(target, conditions) {
            Some(job) => self.member(target, job, &target.source),
            None if target.is_rust() => Ok(without_manifest(target, conditions)?.1),
            None => attempt(target, &target.source, conditions),
        }
    }

    /// The solution, or someone's attempt in its place.
    pub fn candidate(&mut self, target: &Target, conditions: &Conditions) -> Result<Executable> {
        match &target.attempt {
            Some(file) => attempt(target, file, conditions),
            None => self.solution(target, conditions),
        }
        .map(|program| if conditions.debug { with_stack_traces(program) } else { program })
    }

    /// A generator, reference or the like, by its usual file's name.
    pub fn helper(&mut self, target: &Target, usual: &str) -> Result<Executable> {
        self.file(target, target.helper(usual).unwrap_or(usual.into()))
    }

    /// A program that no judge's habits apply to. `file` is from the target's folder.
    pub fn file(&mut self, target: &Target, file: impl AsRef<Path>) -> Result<Executable> {
        let path = target.folder.join(&file);
        ensure!(path.is_file(), "no file {}", text::path(&path));
        match Job::helper(target, &path) {
            Some(job) => self.member(target, job, &path),
            None => any_file(target, &path, None),
        }
    }

    /// A target's Rust solution, for the bundler. It is built first, so that a mistake gets the
    /// same message as in every other command, and the bundler has nothing left to build.
    pub fn for_bundler(
        &mut self,
        target: &Target,
        conditions: &Conditions,
    ) -> Result<judge_bundle::Program> {
        // The bundler takes a package's binary, and not one of its examples.
        let manifest = match Job::solution(target, conditions).filter(|job| job.example.is_none()) {
            Some(job) => {
                self.member(target, job, &target.source)?;
                target.folder.join("Cargo.toml")
            }
            None => without_manifest(target, conditions)?.0.manifest(),
        };
        let flags = solution_flags(conditions);
        let (folder, flags) = cargo::setting(&Cache::of(target.workspace())?, &flags);
        let variables =
            [("CARGO_TARGET_DIR", folder.into_os_string()), ("RUSTFLAGS", flags.into())];
        Ok(judge_bundle::Program::load(&manifest)?.with_build_variables(variables))
    }
}

fn rust_flags(conditions: &Conditions) -> Vec<String> {
    let checks =
        "-Coverflow-checks=on -Cdebug-assertions=on -Cdebuginfo=1 -Cstrip=none -Copt-level=1";
    chain!(conditions.rust_flags.clone(), conditions.debug.then(|| checks.into())).collect()
}

fn solution_flags(conditions: &Conditions) -> Vec<String> {
    let checks = conditions.checks_overflow.then(|| "-Coverflow-checks=on".into());
    chain!(rust_flags(conditions), checks).collect()
}

fn with_stack_traces(program: Executable) -> Executable {
    program
        .with_variable("RUST_BACKTRACE", "1")
        .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0")
        .with_variable("UBSAN_OPTIONS", "print_stacktrace=1")
}

/// Whether a problem is written in an edition that the judge has and its manifest does not state.
fn outgrows_manifest(target: &Target, conditions: &Conditions) -> bool {
    matches!(target.kind, Kind::Problem { .. })
        && target.attempt.as_ref() != Some(&target.source)
        && conditions.editions.iter().any(|edition| edition == Conditions::NEWEST_EDITION)
        && advice::needs_newest_edition(target)
}

/// Builds a target's Rust solution as a loose file.
fn without_manifest(target: &Target, conditions: &Conditions) -> Result<(Package, Executable)> {
    if outgrows_manifest(target, conditions) {
        warn(format!("for cargo and other judges, {}", advice::on_edition(target)));
    }
    let (source, flags) = (target.source.canonicalize()?, solution_flags(conditions));
    Package::build_around(&source, &conditions.editions, &flags, target.workspace())
}

fn attempt(target: &Target, file: &Path, conditions: &Conditions) -> Result<Executable> {
    Ok(any_file(target, file, Some(conditions))?.with_files(conditions.files.clone()))
}

/// Rust, C, C++ or Python by its ending, or else an executable.
fn any_file(target: &Target, file: &Path, conditions: Option<&Conditions>) -> Result<Executable> {
    let file = files::existing(file)?;
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => {
            let usual = [Conditions::EDITION.to_string()];
            let editions = conditions.map_or(&usual[..], |it| &it.editions);
            let flags = &conditions.map(rust_flags).unwrap_or_default();
            Ok(Package::build_around(&file, editions, flags, target.workspace())?.1)
        }
        Some("c" | "cpp" | "cc" | "cxx") => {
            let compilers = conditions.map_or_else(Compilers::default, |it| it.compilers.clone());
            c::build(
                &Cache::of(target.workspace())?,
                &file,
                &compilers,
                conditions.is_some_and(|it| it.debug),
            )
        }
        Some("py") => Ok(Executable::new("python3").with([file])),
        _ if is_executable(&file) => Ok(Executable::new(file)),
        _ => Err(wrong_call(format!(
            "{} is not a .rs, .c, .cpp or .py file, and is not executable",
            text::path(&file)
        ))),
    }
}
