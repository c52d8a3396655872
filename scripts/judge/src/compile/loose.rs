//! Builds a file that no manifest lists, in whichever language it is.

use super::cache::Cache;
use super::candidate::Candidate;
use super::editions::Port;
use super::package::Package;
use super::{c, cargo};
use crate::common::files;
use crate::problem::{Conditions, Language, Workspace};
use crate::process::{Executable, is_executable};
use anyhow::Result;
use std::io::Read;
use std::path::Path;

/// With `conditions` it is built as their judge would build it.
pub(super) fn build(
    file: &Path,
    conditions: Option<&Conditions>,
    workspace: Option<&Workspace>,
) -> Result<Candidate> {
    let file = files::existing(file)?;
    match (Language::of(&file), conditions) {
        (Some(Language::Rust), Some(conditions)) => {
            let flags = cargo::flags_for(conditions);
            let built = Package::build_around(&file, &conditions.editions, &flags, workspace)?;
            in_judges_edition(built, &file, conditions, &flags, workspace)
        }
        (Some(Language::Rust), None) => {
            let editions = [Conditions::EDITION.to_string()];
            Ok(Package::build_around(&file, &editions, &[], workspace)?.1.into())
        }
        (Some(language @ (Language::C | Language::Cpp)), _) => {
            let (judge, debug) = conditions.map_or((None, false), |it| (it.judge, it.debug));
            c::build(&Cache::of(workspace)?, &file, language, judge, debug)
        }
        (Some(Language::Python), _) => Ok(Executable::new("python3").with([file]).into()),
        (None, _) if is_program(&file)? => Ok(Executable::new(file).into()),
        (None, _) => Err(Language::unknown(&file)),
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
    Ok(match port.as_typed(contents.dependencies.clone())? {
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
