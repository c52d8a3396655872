//! What a command's operand stands for where the tool is run: a package's binaries, or else problems.

use super::definition::Problem;
use super::loose::LooseFile;
use super::pairs;
use super::project::Project;
use super::workspace::Workspace;
use crate::common::locale::say;
use crate::common::messages::{unknown, usage_error};
use crate::common::text;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

impl Problem {
    /// As [`Self::select`], but in the user's own package a name is a binary's, and none is all of them.
    pub fn choose(name: Option<&str>) -> Result<Vec<(String, Result<Problem>)>> {
        let is_file = |name: &str| {
            let file = Path::new(name);
            pairs::is_source(file) || file.extension().is_some() && file.is_file()
        };
        let project = if name.is_some_and(is_file) { None } else { Project::around(".".as_ref())? };
        let Some(project) = project else { return Self::select(name) };
        let binaries = match name {
            Some(name) => Vec::from_iter(project.named(name)?),
            None => project.solutions(),
        };
        if binaries.is_empty() {
            let root = project.root.display();
            return match name {
                _ if Workspace::here().is_ok() => Self::select(name),
                Some(name) => {
                    let known = project.solutions().into_iter().map(|it| it.name());
                    Err(unknown("binary", name, known))
                }
                None => Err(usage_error(say!(
                    "{root} has no binary; start one with `judge new a`, or name a file",
                    "{root} 里没有二进制程序；可以用 `judge new a` 新建一个，或者指定一个文件",
                ))),
            };
        }
        let uses = binaries.iter().flat_map(|it| it.names().into_iter().unique()).counts();
        let chosen = binaries.into_iter().map(LooseFile::of_binary).map(|file| {
            let name = if uses[&file.name()] > 1 { text::path(&file.source) } else { file.name() };
            (name, Self::loose_file(file))
        });
        Ok(chosen.collect())
    }

    /// The file of the only binary of the package that the tool is run in.
    pub fn only_binary() -> Option<String> {
        let binary = Project::around(".".as_ref()).ok()??.solutions().into_iter().exactly_one();
        Some(binary.ok()?.target.src_path.into())
    }
}

impl LooseFile {
    /// The source file, or the binary of the package here, that an operand stands for. Its settings are not read.
    pub fn named(name: &str) -> Result<Option<Self>> {
        if pairs::is_source(name.as_ref()) {
            return Self::at(name.as_ref()).map(Some);
        }
        let Some(project) = Project::around(".".as_ref())? else { return Ok(None) };
        Ok(project.named(name)?.map(Self::of_binary))
    }
}

/// What a command that works on one problem takes if it is given none.
pub fn current_target() -> Option<String> {
    Workspace::current_slug().or_else(Problem::only_binary)
}
