//! Builds any Rust program: a problem's, a package's binary or a loose file.
//!
//! Code that compiles in two editions can still behave differently in them, as in when a temporary
//! is dropped. So a program is tested in the edition that its submitted file will have.

use super::build::Build;
use super::cache::Cache;
use super::cargo::{self, Built, Target};
use super::package::Package;
use super::{crates, features, overlay};
use crate::common::locale::{either, say};
use crate::common::messages::{announce, usage_error};
use crate::common::{files, text};
use crate::problem::judges::{self, Judge};
use crate::problem::{Binary, Building, Conditions, Features};
use crate::process::Executable;
use anyhow::{Result, bail, ensure};
use itertools::{Itertools, chain};
use judge_bundle::{Minify, Names};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const NEWEST: &str = Conditions::NEWEST_EDITION;
const LOCKED: &str = "no build panics";

/// A target, and the lines for the user that follow the compiler's words on it.
type Way = (Target, Vec<String>);

/// What cargo has said and built. It may be kept only as long as no file changes.
#[derive(Default)]
pub(super) struct Memo {
    binaries: Mutex<Vec<Binary>>,
    built: Mutex<HashMap<Target, Built>>,
}

/// A Rust program, and the ways in which cargo may build it. The first that compiles counts.
pub(super) struct Rust<'a> {
    source: PathBuf,
    binary: Option<Binary>,
    ways: Vec<Way>,
    judge: Option<&'static Judge>,
    cache: Cache,
    memo: &'a Memo,
}

/// Builds together those of a checkout's programs that need no flag of their own.
pub(super) fn prepare(programs: &[Rust]) -> Result<()> {
    let Some(Rust { cache, memo, .. }) = programs.first() else { return Ok(()) };
    let built = &mut memo.built.lock().expect(LOCKED);
    let listed = programs.iter().filter(|it| it.binary.as_ref().is_some_and(Binary::is_problem));
    let own = listed.filter_map(|it| it.ported(&it.ways[0].0).is_none().then_some(&it.ways[0].0));
    let mut targets =
        own.filter(|it| !it.is_ported && it.features.is_empty()).unique().collect_vec();
    // Cargo would write two targets of one name to the same file.
    let uses = targets.iter().map(|target| &target.name).counts();
    targets.retain(|&target| uses[&target.name] == 1 && !built.contains_key(target));
    for group in targets.into_iter().cloned().into_group_map_by(|it| it.flags.clone()).values() {
        let results = cargo::build_together(cache, group)?.into_iter().flatten();
        built.extend(results.map(|it| (it.target.clone(), it)));
    }
    Ok(())
}

impl<'a> Rust<'a> {
    /// A package's binary is built as that package says, and any other file with the crates that it names.
    pub fn new(source: &Path, building: &Building, cache: Cache, memo: &'a Memo) -> Result<Self> {
        let real = &files::existing(source)?;
        let binary = Binary::among(source, &mut memo.binaries.lock().expect(LOCKED))?;
        let ways = match &binary {
            Some(binary) => in_package(binary, building, &crates::names_in(source)),
            None => alone(real, building, &crates::names_in(real), &cache)?,
        };
        Ok(Rust { source: source.into(), binary, ways, judge: building.judge, cache, memo })
    }

    /// The target in the judge's edition, if the judge lacks its own. A C file is made from any.
    fn ported(&self, target: &Target) -> Option<Target> {
        let editions = &self.judge?.rust()?.editions;
        (!editions.contains(&target.edition)).then(|| target.ported_to(&editions[0]))
    }

    /// Builds it as the judge would. If it compiles only in an edition that the judge lacks, the
    /// export rewrites it. If that fails too, the native program is tested, and then refused.
    pub fn build(&self) -> Result<Build> {
        let built = self.first_that_compiles(|target| self.ported(target))?;
        let lacking = self.judge.filter(|_| self.ported(&built.target).is_some());
        let Some((judge, rust)) = lacking.and_then(|it| Some((&it.name, it.rust()?))) else {
            return Ok(built.executable.into());
        };
        Ok(self.exported(&built, rust).map(Build::from).unwrap_or_else(|error| {
            let refusal = say!("it cannot be exported for {judge}", "无法为 {judge} 导出");
            Build { refusal: Some(format!("{refusal}: {error:#}")), ..built.executable.into() }
        }))
    }

    /// Builds it in the edition that it is written in.
    pub fn native(&self) -> Result<Built> {
        self.first_that_compiles(|_| None)
    }

    /// Each way is tried first as `port` changes it.
    fn first_that_compiles(&self, port: impl Fn(&Target) -> Option<Target>) -> Result<Built> {
        let (memo, mut errors) = (&mut self.memo.built.lock().expect(LOCKED), String::new());
        for (way, notes) in &self.ways {
            for target in chain!(port(way), [way.clone()]) {
                if let Some(built) = memo.get(&target) {
                    return Ok(built.clone());
                }
                match self.attempt(&target)? {
                    Ok(built) => {
                        notes.iter().for_each(|note| announce(note));
                        return Ok(memo.entry(target).or_insert(built).clone());
                    }
                    // More features give truer errors, and another edition does not.
                    Err(_) if target.edition != self.ways[0].0.edition => {}
                    Err(said) => errors = chain!([&said], notes).join("\n"),
                }
            }
        }
        bail!("{} {}:\n{errors}", text::path(&self.source), either("does not compile", "编译失败"))
    }

    fn attempt(&self, target: &Target) -> Result<cargo::Outcome> {
        Ok(match (target.build(&self.cache)?, &self.binary) {
            (Err(said), Some(binary)) if binary.is_problem() => {
                Err(chain!([said], overlay::advice(binary, target, &self.cache)?).join("\n"))
            }
            (Err(said), Some(binary)) => overlay::of(binary, target, &self.cache)?
                .map_or(Ok(Err(said)), |it| it.build(&self.cache))?,
            (outcome, _) => outcome,
        })
    }

    fn exported(
        &self,
        built: &Built,
        judges::Rust { crates, editions, .. }: &judges::Rust,
    ) -> Result<Executable> {
        let program = built.for_bundler()?;
        let bundle = program.reduce(&crates::left_to_judge(crates, &program), editions)?;
        let (cache, edition, flags) = (&self.cache, &bundle.editions()[0], &built.target.flags);
        let file = cache.file("exported.rs", bundle.text(Minify::Registry)?.as_bytes())?;
        let dependencies = crates::used(crates.clone(), &crates::names_in(&file));
        let target = Package { cache, edition, dependencies, flags }.around(&file)?;
        Ok(target.build(cache)?.map_err(anyhow::Error::msg)?.executable)
    }
}

/// The ways differ in their features.
fn in_package(binary: &Binary, building: &Building, names: &Names) -> Vec<Way> {
    let Binary { package, target, root, workspace_root } = binary;
    let mut own = Target {
        manifest: root.join("Cargo.toml"),
        root: workspace_root.clone(),
        package: format!("{}@{}", package.name, package.version),
        name: target.name.clone(),
        is_example: target.is_example(),
        edition: target.edition.as_str().into(),
        flags: cargo::flags_for(building),
        shows_progress: !binary.is_problem(),
        ..Target::default()
    };
    let path = text::path(&own.manifest);
    let place = say!(
        "a `let` chain needs this under [package] in {path}:",
        "`let` 链需要在 {path} 的 [package] 下写："
    );
    let advice = (names.has_let_chain && own.edition != NEWEST)
        .then(|| format!("{place}\n  edition = \"{NEWEST}\""));
    if advice.is_some() && building.editions.iter().any(|it| it == NEWEST) {
        own = own.ported_to(NEWEST);
    }
    let way = |(features, note)| {
        (Target { features, ..own.clone() }, chain!(advice.clone(), note).collect())
    };
    features::choices(binary, &building.features, &names.features).into_iter().map(way).collect()
}

/// The ways differ in their editions.
fn alone(source: &Path, building: &Building, names: &Names, cache: &Cache) -> Result<Vec<Way>> {
    let (file, flags) = (text::path(source), &cargo::flags_for(building));
    ensure!(
        building.features == Features::default(),
        usage_error(say!(
            "{file} is in no package, so it has no features",
            "{file} 不在包里，没有 feature"
        ))
    );
    let dependencies = crates::used(crates::offered(cache)?, names);
    let is_too_old = |edition: &str| names.has_let_chain && edition != NEWEST;
    let advice = either(
        "a `let` chain needs a judge that has edition 2024, or --edition 2024",
        "`let` 链需要支持 2024 版次的评测机，或者加上 --edition 2024",
    );
    let way = |edition| {
        let package = Package { cache, edition, dependencies: dependencies.clone(), flags };
        Ok((package.around(source)?, Vec::from_iter(is_too_old(edition).then(|| advice.into()))))
    };
    // Then its other mistakes are shown, if it has any, and not this one.
    building.editions.iter().unique().sorted_by_key(|it| is_too_old(it)).map(|it| way(it)).collect()
}
