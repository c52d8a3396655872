//! Builds any Rust program: a problem's, a package's binary or a loose file.
//!
//! Code that compiles in two editions can still behave differently in them, as in when a temporary
//! is dropped. So a program is tested in the edition that its submitted file will have.

use super::build::Build;
use super::cache::Cache;
use super::cargo::{self, Built, Outcome, Target};
use super::features::{self, Declared};
use super::package::Package;
use super::{crates, manifest, overlay};
use crate::common::locale::{either, say};
use crate::common::messages::{announce, usage_error, warn};
use crate::common::text;
use crate::problem::{Binary, Building, Conditions, Features, Problem, judges};
use crate::process::Executable;
use anyhow::{Result, bail};
use itertools::Itertools;
use judge_bundle::{CargoBuild, Minify, Names, Program};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The targets that have been built. It may be kept only as long as no file changes.
pub(super) type Memo = Mutex<HashMap<Target, Built>>;

/// A Rust program, and the ways in which cargo may build it.
pub(super) struct Rust {
    source: PathBuf,
    pub cache: Cache,
    /// The first that compiles is the program. Each may have a note for the user.
    ways: Vec<(Target, Option<String>)>,
    binary: Option<Binary>,
    /// The judge, if it takes Rust.
    judge: Option<(&'static str, &'static judges::Rust)>,
    /// This is shown if it compiles.
    warning: Option<String>,
    /// These lines follow the compiler's errors.
    advice: Vec<String>,
}

impl Rust {
    /// A package's binary is built as that package says, and any other file with the crates that it names.
    pub fn of_file(source: &Path, building: &Building, cache: Cache) -> Result<Self> {
        let (mut rust, names) = (Self::new(source, building, cache), crates::names_in(source));
        if let Some(binary) = Binary::of(source)? {
            let Binary { package, target, .. } = &binary;
            let mut building = building.clone();
            building.features.named.extend(target.required_features.clone());
            let target = Target {
                manifest: binary.root.join("Cargo.toml"),
                root: binary.workspace_root.clone(),
                package: format!("{}@{}", package.name, package.version),
                name: target.name.clone(),
                is_example: target.is_example(),
                edition: target.edition.as_str().into(),
                shows_progress: true,
                ..Target::default()
            };
            rust.add_ways(target, &package.features, &building, &names);
            return Ok(Rust { binary: Some(binary), ..rust });
        } else if building.features != Features::default() {
            let file = text::path(source);
            return Err(usage_error(say!(
                "{file} is no binary of a Cargo package, so it has no features",
                "{file} 不是 Cargo 包里的二进制程序，所以没有 feature",
            )));
        }
        let mut editions = building.editions.iter().unique().collect_vec();
        // Then its other mistakes are shown, if it has any, and not this one.
        editions.sort_by_key(|&it| names.has_let_chain && it != Conditions::NEWEST_EDITION);
        if names.has_let_chain && editions[0] != Conditions::NEWEST_EDITION {
            rust.advice.push(say!(
                "a `let` chain needs a judge that has edition 2024, or --edition 2024",
                "`let` 链需要支持 2024 版次的评测机，或者加上 --edition 2024",
            ));
        }
        let (cache, flags) = (&rust.cache, &cargo::flags_for(building));
        let dependencies = crates::used(crates::offered(cache)?, &names);
        for edition in editions {
            let package = Package { cache, edition, dependencies: dependencies.clone(), flags };
            rust.ways.push((package.around(source)?, None));
        }
        Ok(rust)
    }

    /// A problem's solution, or else the `example` of its manifest.
    pub fn of_problem(
        problem: &Problem,
        source: &Path,
        example: Option<&str>,
        building: &Building,
    ) -> Result<Self> {
        let mut rust = Self::new(source, building, Cache::of(problem.workspace())?);
        let target = Target {
            manifest: problem.folder.join("Cargo.toml"),
            root: problem.base().into(),
            package: problem.name.clone(),
            name: example.unwrap_or(&problem.name).into(),
            is_example: example.is_some(),
            edition: manifest::edition(problem)?,
            ..Target::default()
        };
        let declared = manifest::read(&problem.folder)?.remove("features");
        let declared = declared.and_then(|it| it.try_into().ok()).unwrap_or_default();
        rust.add_ways(target, &declared, building, &crates::names_in(source));
        if example.is_none() {
            rust.advice.extend(manifest::advice_on_crates(problem, &rust.cache)?);
        }
        Ok(rust)
    }

    fn new(source: &Path, building: &Building, cache: Cache) -> Self {
        let judge = building.judge.and_then(|it| Some((it.name.as_str(), it.rust()?)));
        Rust {
            source: source.into(),
            cache,
            ways: vec![],
            binary: None,
            judge,
            warning: None,
            advice: vec![],
        }
    }

    fn add_ways(&mut self, mut target: Target, all: &Declared, building: &Building, names: &Names) {
        if names.has_let_chain && target.edition != Conditions::NEWEST_EDITION {
            let advice = manifest::advice_on_let_chain(&target.manifest);
            if building.editions.iter().any(|it| it == Conditions::NEWEST_EDITION) {
                self.warning = Some(say!(
                    "for cargo and other judges, {advice}",
                    "对 cargo 和其他评测机来说，{advice}"
                ));
                target = target.ported_to(Conditions::NEWEST_EDITION);
            } else {
                self.advice.push(advice);
            }
        }
        for choice in features::choices(all, &building.features, &names.features) {
            let (features, flags) = (choice.flags, cargo::flags_for(building));
            self.ways.push((Target { features, flags, ..target.clone() }, choice.note));
        }
    }

    /// Its target, if that needs no flag which other targets of the workspace would get too.
    pub fn plain_target(&self) -> Option<&Target> {
        let (target, _) = &self.ways[0];
        let is_ported = target.is_ported || self.edition_for(target).is_some();
        (target.features.is_empty() && !is_ported).then_some(target)
    }

    /// The judge's edition, if it lacks the target's. A C file is made from any.
    fn edition_for(&self, target: &Target) -> Option<&str> {
        let editions = &self.judge?.1.editions;
        (!editions.contains(&target.edition)).then(|| &*editions[0])
    }

    /// Builds it as the judge would. If it compiles only in an edition that the judge lacks, the
    /// export rewrites it. If that fails too, the native program is tested, and then refused.
    pub fn build(&self, memo: &Memo) -> Result<Build> {
        let built = self.first_that_compiles(memo, |target| self.edition_for(target))?;
        let Some((judge, rust)) = self.judge.filter(|_| self.edition_for(&built.target).is_some())
        else {
            return Ok(built.executable.into());
        };
        Ok(self
            .exported(&for_bundler(&built)?, rust, &built.target)
            .map(Build::from)
            .unwrap_or_else(|error| {
                let refusal = say!(
                    "it cannot be exported for {judge}: {error:#}",
                    "无法为 {judge} 导出：{error:#}"
                );
                Build { refusal: Some(refusal), ..built.executable.into() }
            }))
    }

    /// Builds it in the edition that it is written in.
    pub fn native(&self, memo: &Memo) -> Result<Built> {
        self.first_that_compiles(memo, |_| None)
    }

    /// Each way is tried first in the edition that `port` gives.
    fn first_that_compiles<'a>(
        &self,
        memo: &Memo,
        port: impl Fn(&Target) -> Option<&'a str>,
    ) -> Result<Built> {
        let memo = &mut memo.lock().unwrap_or_else(|it| it.into_inner());
        let (mut errors, mut last_note) = (String::new(), &None);
        for (target, note) in &self.ways {
            let ported = port(target).map(|edition| target.ported_to(edition));
            if let Some(built) = memo.get(ported.as_ref().unwrap_or(target)) {
                return Ok(built.clone());
            }
            let attempt = |target: &Target| -> Result<Outcome> {
                match port(target).map(|it| target.ported_to(it).build(&self.cache)).transpose()? {
                    Some(Ok(built)) => Ok(Ok(built)),
                    _ => target.build(&self.cache),
                }
            };
            let mut outcome = attempt(target)?;
            if let (Err(_), Some(binary)) = (&outcome, &self.binary)
                && let Some(overlay) = overlay::of(binary, target, &self.cache)?
            {
                outcome = attempt(&overlay)?;
            }
            match outcome {
                Ok(built) => {
                    self.warning.iter().for_each(warn);
                    note.iter().for_each(|note| announce(note));
                    anstream::eprint!("{}", built.warnings);
                    memo.insert(ported.unwrap_or(target.clone()), built.clone());
                    return Ok(built);
                }
                // More features give truer errors, and a second choice of edition does not.
                Err(said) if target.edition == self.ways[0].0.edition => {
                    (errors, last_note) = (said, note)
                }
                Err(_) => {}
            }
        }
        let (file, fails) = (text::path(&self.source), either("does not compile", "编译失败"));
        let advice = self.advice.iter().chain(last_note).map(|it| format!("\n{it}")).join("");
        bail!("{file} {fails}:\n{errors}{advice}")
    }

    fn exported(
        &self,
        program: &Program,
        rust: &judges::Rust,
        target: &Target,
    ) -> Result<Executable> {
        let bundle =
            program.reduce(&crates::left_to_judge(&rust.crates, program), &rust.editions)?;
        let text = bundle.text(Minify::Registry)?;
        let (cache, edition, flags) = (&self.cache, &bundle.editions()[0], &target.flags);
        let file = cache.file("exported.rs", text.as_bytes())?;
        let dependencies = crates::used(rust.crates.clone(), &crates::names_in(&file));
        let outcome =
            Package { cache, edition, dependencies, flags }.around(&file)?.build(cache)?;
        Ok(outcome.map_err(anyhow::Error::msg)?.executable)
    }
}

pub(super) fn for_bundler(Built { target, messages, .. }: &Built) -> Result<Program> {
    let Target { manifest, package, name, edition, features, .. } = target;
    let build =
        CargoBuild { package, name, is_example: target.is_example, edition, features, messages };
    Program::of_build(manifest, &build)
}
