//! Builds a target's programs: its solution, its helpers, and someone's attempt at it.

use super::cache::Cache;
use super::candidate::Candidate;
use super::editions::{self, Port};
use super::package::{Contents, Package};
use super::{advice, cargo, loose, manifest};
use crate::common::messages::warn;
use crate::common::{files, text};
use crate::problem::{Comparison, Conditions, Kind, Target, Workspace};
use crate::process::Executable;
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
            let is_ported =
                manifest::edition(target).is_ok_and(|it| editions::judge_lacks(conditions, &it));
            jobs.extend(Job::solution(target, conditions).filter(|_| !is_ported));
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
            None => Ok(attempt(target, &target.source, conditions)?.program),
        }
    }

    /// The solution, or someone's attempt in its place, as the judge would build it.
    pub fn candidate(&mut self, target: &Target, conditions: &Conditions) -> Result<Candidate> {
        let mut candidate = match &target.attempt {
            None if target.is_rust() => self.as_submitted(target, conditions)?,
            file => attempt(target, file.as_ref().unwrap_or(&target.source), conditions)?,
        };
        if conditions.debug {
            candidate.program = with_stack_traces(candidate.program);
        }
        Ok(candidate)
    }

    /// A Rust solution, in the edition that its exported file will have.
    fn as_submitted(&mut self, target: &Target, conditions: &Conditions) -> Result<Candidate> {
        let (source, flags) = (files::existing(&target.source)?, solution_flags(conditions));
        let workspace = target.workspace();
        if Job::solution(target, conditions).is_none() {
            let built = without_manifest(target, conditions)?;
            return loose::in_judges_edition(built, &source, conditions, &flags, workspace);
        }
        let edition = manifest::edition(target)?;
        let Some(port) = Port::from(&edition, conditions, &source, &flags, workspace) else {
            return Ok(self.solution(target, conditions)?.into());
        };
        if let Some(dependencies) = manifest::dependencies(target)?
            && let Some(program) = port.as_typed(Contents::new(&edition, dependencies))?
        {
            return Ok(program.into());
        }
        let native = self.solution(target, conditions)?;
        Ok(port.exported(&self.for_bundler(target, conditions)?, native))
    }

    /// A generator, reference or the like, by its usual file's name.
    pub fn helper(&mut self, target: &Target, usual: &str) -> Result<Executable> {
        self.file(target, target.helper(usual).unwrap_or(usual.into()))
    }

    /// A program that no judge's rules apply to. `file` is from the target's folder.
    pub fn file(&mut self, target: &Target, file: impl AsRef<Path>) -> Result<Executable> {
        let path = target.folder.join(&file);
        if path.is_dir() {
            return super::folder::build(&Cache::of(target.workspace())?, &path);
        }
        ensure!(path.is_file(), "no file {}", text::path(&path));
        match Job::helper(target, &path) {
            Some(job) => self.member(target, job, &path),
            None => Ok(loose::build(&path, None, target.workspace())?.program),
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
        cargo::for_bundler(&manifest, &solution_flags(conditions), target.workspace())
    }
}

fn solution_flags(conditions: &Conditions) -> Vec<String> {
    let checks = conditions.checks_overflow.then(|| "-Coverflow-checks=on".into());
    chain!(cargo::flags_for(conditions), checks).collect()
}

fn with_stack_traces(program: Executable) -> Executable {
    program
        .with_variable("RUST_BACKTRACE", "1")
        .with_variable(
            "ASAN_OPTIONS",
            "detect_leaks=0:handle_abort=1:print_legend=0:allow_addr2line=1",
        )
        .with_variable("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1")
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
    let is_problems_own = matches!(target.kind, Kind::Problem { .. }) && target.attempt.is_none();
    let editions = if outgrows_manifest(target, conditions) {
        warn(format!("for cargo and other judges, {}", advice::on_edition(target)));
        conditions.editions.clone()
    } else if is_problems_own {
        vec![manifest::edition(target)?]
    } else {
        conditions.editions.clone()
    };
    let (source, flags) = (target.source.canonicalize()?, solution_flags(conditions));
    Package::build_around(&source, &editions, &flags, target.workspace())
}

fn attempt(target: &Target, file: &Path, conditions: &Conditions) -> Result<Candidate> {
    let built = loose::build(file, Some(conditions), target.workspace())?;
    Ok(Candidate { program: built.program.with_files(conditions.files.clone()), ..built })
}
