//! Builds a file that no manifest lists, in whichever language it is.

use super::cache::Cache;
use super::candidate::{Candidate, Warning};
use super::editions::Port;
use super::package::Package;
use super::{c, cargo, java, python};
use crate::common::files;
use crate::problem::{Conditions, Language, Workspace};
use crate::process::{Executable, is_executable};
use anyhow::{Result, anyhow};
use std::io::{self, Read};
use std::path::Path;

/// With `conditions` it is built as their judge would build it.
pub(super) fn build(
    file: &Path,
    conditions: Option<&Conditions>,
    workspace: Option<&Workspace>,
) -> Result<Candidate> {
    let file = files::existing(file)?;
    let Some(language) = Language::of(&file) else {
        let program = is_program(&file)?.then(|| Executable::new(&file).into());
        return program.ok_or_else(|| Language::unknown(&file));
    };
    let mut candidate = in_language(&file, language, conditions, workspace).map_err(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        match cause.is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound) {
            true => anyhow!("{error}\n{}", language.how_to_install()),
            false => error,
        }
    })?;
    let (judge, name) = (conditions.and_then(|it| it.compiles_as), language.info().name);
    if let Some(judge) = judge.filter(|judge| judge.lacks.iter().any(|it| it == name)) {
        candidate.warnings.push(Warning {
            text: format!("{} does not take {name}", judge.name),
            is_serious: true,
        });
    }
    Ok(candidate)
}

fn in_language(
    file: &Path,
    language: Language,
    conditions: Option<&Conditions>,
    workspace: Option<&Workspace>,
) -> Result<Candidate> {
    let judge = conditions.and_then(|conditions| conditions.compiles_as);
    match (language, conditions) {
        (Language::Rust, Some(conditions)) => {
            let flags = cargo::flags_for(conditions);
            let built = Package::build_around(file, &conditions.editions, &flags, workspace)?;
            in_judges_edition(built, file, conditions, &flags, workspace)
        }
        (Language::Rust, None) => {
            let editions = [Conditions::EDITION.to_string()];
            Ok(Package::build_around(file, &editions, &[], workspace)?.1.into())
        }
        (Language::C | Language::Cpp, _) => {
            let debug = conditions.is_some_and(|conditions| conditions.debug);
            c::build(&Cache::of(workspace)?, file, language, judge, debug)
        }
        (Language::Java, _) => java::build(&Cache::of(workspace)?, file, conditions),
        (Language::Python, _) => python::build(file, judge),
    }
}

/// What has been built around a Rust file, or else the same in an edition that the judge has.
pub(super) fn in_judges_edition(
    (package, native): (Package, Executable),
    source: &Path,
    conditions: &Conditions,
    flags: &[String],
    workspace: Option<&Workspace>,
) -> Result<Candidate> {
    let contents = &package.contents;
    let Some(port) = Port::from(&contents.edition, conditions, source, flags, workspace) else {
        return Ok(native.into());
    };
    Ok(match port.as_typed(contents.clone())? {
        Some(program) => program.into(),
        None => port.exported(&cargo::for_bundler(&package.manifest(), flags, workspace)?, native),
    })
}

/// The run bit alone says little: on a Windows drive under WSL, every file has it.
fn is_program(file: &Path) -> Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(file)?.take(64).read_to_end(&mut start)?;
    let is_source = file.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("sh"));
    Ok(is_executable(file) && (!is_source || start.starts_with(b"#!") || start.contains(&0)))
}
