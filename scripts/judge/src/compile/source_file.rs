//! Builds a file that no manifest lists, in whichever language it is.

use super::build::{Build, Warning};
use super::cache::Cache;
use super::rust::{Memo, Rust};
use super::{c, java, python};
use crate::common::locale::say;
use crate::common::{files, text};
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
    let (file, name) = (text::path(&program.file), language.info().name);
    // Comments in another encoding do no harm, so this is only said beside a failure.
    let on_encoding = str::from_utf8(&files::read(&program.file)?).is_err().then(|| {
        say!(
            "{file} is not UTF-8; save it as UTF-8",
            "{file} 不是 UTF-8 编码（可能是 GBK），请另存为 UTF-8"
        )
    });
    let mut build = built.map_err(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        let is_missing = cause.is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound);
        match &on_encoding {
            _ if is_missing => anyhow!("{error}\n{}", language.how_to_install()),
            Some(note) => anyhow!("{error:#}\n{note}"),
            None => error,
        }
    })?;
    build.warnings.splice(..0, on_encoding.map(|text| Warning { text, is_serious: false }));
    if let Some(judge) = building.judge.filter(|judge| judge.lacks.iter().any(|it| it == name)) {
        let judge = &judge.name;
        let text = say!("{judge} probably does not take {name}", "{judge} 很可能不支持 {name}");
        build.warnings.push(Warning::serious(text));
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
