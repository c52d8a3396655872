//! Builds a file that no manifest lists, in whichever language it is.

use super::build::{Build, Warning};
use super::cache::Cache;
use super::rust::{Memo, Rust};
use super::{c, java, python};
use crate::common::files;
use crate::problem::{Building, Language, Program, Role, Workspace};
use crate::process::{Executable, is_executable};
use anyhow::{Result, anyhow};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(super) fn build(
    program: &Program,
    building: &Building,
    workspace: Option<&Workspace>,
) -> Result<Build> {
    let program = &Program { file: files::existing(&program.file)?, ..*program };
    let Some(language) = program.language() else {
        let executable = Executable::new(&program.file).uncacheable();
        let build = is_program(&program.file)?.then(|| executable.into());
        return build.ok_or_else(|| Language::unknown(&program.file));
    };
    let cache = &Cache::of(workspace)?;
    let built = match language {
        Language::Rust => Rust::new(
            &apart(program, cache, "main.rs")?,
            building,
            cache.clone(),
            &Memo::default(),
        )?
        .build(),
        Language::C | Language::Cpp => c::build(cache, program, language, building),
        Language::Java => java::build(cache, &program.file, building),
        Language::Python => python::build(&apart(program, cache, "main.py")?, building.judge),
    };
    let mut build = built.map_err(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        match cause.is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound) {
            true => anyhow!("{error}\n{}", language.how_to_install()),
            false => error,
        }
    })?;
    let name = language.info().name;
    if let Some(judge) = building.judge.filter(|judge| judge.lacks.iter().any(|it| it == name)) {
        let text = format!("{} does not take {name}", judge.name);
        build.warnings.push(Warning { text, is_serious: true });
    }
    Ok(build)
}

/// Homework is copied to a folder of its own, where no other student's file can be its module.
fn apart(program: &Program, cache: &Cache, name: &str) -> Result<PathBuf> {
    match program.role {
        Role::Homework => cache.file(name, &files::read(&program.file)?),
        _ => Ok(program.file.clone()),
    }
}

/// The run bit alone says little: on a Windows drive under WSL, every file has it.
fn is_program(file: &Path) -> Result<bool> {
    let mut start = Vec::new();
    std::fs::File::open(file)?.take(64).read_to_end(&mut start)?;
    let is_source = file.extension().is_some_and(|it| !it.eq_ignore_ascii_case("sh"));
    Ok(is_executable(file) && (!is_source || start.starts_with(b"#!") || start.contains(&0)))
}
