//! A Cargo package, kept in the cache, around a Rust file that has no manifest.

use super::cache::Cache;
use super::cargo::{self, Built};
use super::crates::{self, text_of};
use crate::common::{files, text};
use crate::problem::{Conditions, Workspace};
use crate::process::Executable;
use anstream::adapter::strip_str;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use toml::{Table, toml};

pub struct Package {
    cache: Cache,
    name: String,
    pub(super) contents: Contents,
}

/// What its manifest says.
pub struct Contents {
    pub edition: String,
    pub dependencies: Table,
    pub lints: Table,
}

impl Contents {
    pub fn new(edition: &str, dependencies: Table) -> Self {
        Contents { edition: edition.into(), dependencies, lints: Table::new() }
    }
}

impl Package {
    /// Builds a file with the crates that it names, as the first of `editions` that suits it.
    pub fn build_around(
        source: &Path,
        editions: &[String],
        rust_flags: &[String],
        workspace: Option<&Workspace>,
    ) -> Result<(Package, Executable)> {
        let names = crates::names_in(source);
        let dependencies = crates::used(crates::offered(workspace)?, &names);
        let mut editions = editions.iter().collect_vec();
        // Then its other mistakes are shown, if it has any, and not this one.
        editions.sort_by_key(|&it| names.has_let_chain && it != Conditions::NEWEST_EDITION);
        let mut first_messages = None;
        for edition in &editions {
            let package =
                Package::new(source, Contents::new(edition, dependencies.clone()), workspace)?;
            let mut built = package.release(rust_flags)?;
            if let Some(executable) = built.executables.remove(&package.name) {
                anstream::eprint!("{}", built.messages);
                return Ok((package, executable));
            }
            first_messages.get_or_insert(built.messages);
        }
        anstream::eprint!("{}", first_messages.unwrap_or_default());
        let is_too_old = names.has_let_chain && editions[0] != Conditions::NEWEST_EDITION;
        let advice = "; a `let` chain needs a judge that has edition 2024, or --edition 2024";
        bail!("{} does not compile{}", text::path(source), if is_too_old { advice } else { "" })
    }

    pub fn new(source: &Path, contents: Contents, workspace: Option<&Workspace>) -> Result<Self> {
        let tables = [("dependencies", &contents.dependencies), ("lints", &contents.lints)];
        let tables = Table::from_iter(tables.map(|(key, it)| (key.into(), it.clone().into())));
        let name =
            format!("file-{}", files::digest((source, &contents.edition, tables.to_string())));
        let package = Package { cache: Cache::of(workspace)?, name, contents };
        let (name, edition) = (package.name.as_str(), package.contents.edition.as_str());
        let path = text_of(source)?;
        let manifest = toml! {
            [workspace]
            // This one picks the versions that the installed Rust can build.
            resolver = "3"
            [package]
            name = name
            version = "0.0.0"
            edition = edition
            [[bin]]
            name = name
            path = path
        };
        let manifest: Table = manifest.into_iter().chain(tables).collect();
        files::generate(&package.manifest(), manifest.to_string())?;

        // The checkout's lock file gives the same versions here, and saves asking the registry.
        let lock = package.manifest().with_file_name("Cargo.lock");
        if let Some(workspace) = workspace.filter(|_| !lock.exists())
            && let Ok(text) = files::read(&workspace.root.join("Cargo.lock"))
        {
            files::generate(&lock, text)?;
        }
        Ok(package)
    }

    pub fn manifest(&self) -> PathBuf {
        self.cache.path("packages").join(&self.name).join("Cargo.toml")
    }

    pub fn build(&self, rust_flags: &[String]) -> Result<Executable> {
        let Built { mut executables, messages } = self.release(rust_flags)?;
        executables.remove(&self.name).with_context(|| strip_str(messages.trim_end()).to_string())
    }

    /// Its warnings are shown, and its errors are not.
    pub(super) fn build_if_it_compiles(&self, rust_flags: &[String]) -> Result<Option<Executable>> {
        let Built { mut executables, messages } = self.release(rust_flags)?;
        Ok(executables.remove(&self.name).inspect(|_| anstream::eprint!("{messages}")))
    }

    fn release(&self, rust_flags: &[String]) -> Result<Built> {
        cargo::release(&self.cache, &self.manifest().with_file_name(""), &[], rust_flags)
    }
}
