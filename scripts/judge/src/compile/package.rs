//! A Cargo package, kept in the cache, around a Rust file that is no problem's.

use super::binary;
use super::cache::Cache;
use super::cargo::{self, Built};
use super::crates::{self, text_of};
use crate::common::{files, text};
use crate::problem::{Binary, Conditions, Workspace};
use crate::process::{Executable, symlink};
use anstream::adapter::strip_str;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

/// What a package has in its root for tools, and not for its code.
const FOR_TOOLS: &str =
    "Cargo.toml Cargo.lock .cargo .git rust-toolchain rust-toolchain.toml target dist";

pub struct Package {
    cache: Cache,
    name: String,
    pub(super) contents: Contents,
}

/// What its manifest says.
#[derive(Clone, Default)]
pub struct Contents {
    pub edition: String,
    /// `[dependencies]`, `[lints]` and the like, with whole paths.
    pub tables: Table,
    pub build_script: Option<String>,
    /// The user's package, whose files a build script or a macro may look for beside the manifest.
    pub stands_for: Option<PathBuf>,
    /// The versions to start from, if not the checkout's.
    pub lock_file: Option<PathBuf>,
}

impl Contents {
    pub fn new(edition: &str, dependencies: Table) -> Self {
        let tables = toml! { dependencies = dependencies };
        Contents { edition: edition.into(), tables, ..Contents::default() }
    }
}

impl Package {
    /// What a text that a package holds is called, in the compiler's messages and in panics.
    pub const OWN_FILE: &str = "main.rs";

    /// Builds a file with the crates that it names, as the first of `editions` that suits it.
    /// The binary of a package is built as that package says.
    pub fn build_around(
        source: &Path,
        editions: &[String],
        rust_flags: &[String],
        workspace: Option<&Workspace>,
    ) -> Result<(Package, Executable)> {
        let names = crates::names_in(source);
        let dependencies = crates::used(crates::offered(workspace)?, &names);
        let binary = Binary::of(source)?;
        let mut editions = editions.iter().collect_vec();
        // Then its other mistakes are shown, if it has any, and not this one.
        editions.sort_by_key(|&it| names.has_let_chain && it != Conditions::NEWEST_EDITION);
        let ways = match &binary {
            Some(binary) => vec![binary::contents(binary, dependencies)?],
            None => editions.iter().map(|it| Contents::new(it, dependencies.clone())).collect(),
        };
        let mut first_messages = None;
        for contents in ways {
            let package = Package::new(source, contents, workspace)?;
            let mut built = package.release(rust_flags)?;
            if let Some(executable) = built.executables.remove(&package.name) {
                anstream::eprint!("{}", built.messages);
                return Ok((package, executable));
            }
            first_messages.get_or_insert(built.messages);
        }
        let is_too_old =
            binary.is_none() && names.has_let_chain && editions[0] != Conditions::NEWEST_EDITION;
        let advice = "; a `let` chain needs a judge that has edition 2024, or --edition 2024";
        let (advice, said) =
            (if is_too_old { advice } else { "" }, first_messages.unwrap_or_default());
        bail!("{} does not compile{advice}:\n{}", text::path(source), strip_str(said.trim_end()))
    }

    pub fn new(source: &Path, contents: Contents, workspace: Option<&Workspace>) -> Result<Self> {
        Self::write(source, text_of(source)?, contents, workspace)
    }

    /// A package with this text in it. Cargo builds the same text only once.
    pub fn holding(text: &[u8], contents: Contents, workspace: Option<&Workspace>) -> Result<Self> {
        let package = Self::write(text, Self::OWN_FILE, contents, workspace)?;
        files::generate(&package.manifest().with_file_name(Self::OWN_FILE), text)?;
        Ok(package)
    }

    /// `source` tells it from the packages of other programs.
    fn write(
        source: impl Hash,
        path: &str,
        contents: Contents,
        workspace: Option<&Workspace>,
    ) -> Result<Self> {
        let Contents { edition, tables, build_script, lock_file, .. } = contents.clone();
        let own_lock = lock_file.and_then(|file| files::read(&file).ok());
        let key = (source, &edition, tables.to_string(), &build_script, &own_lock);
        let name = format!("file-{}", files::digest(key));
        let package = Package { cache: Cache::of(workspace)?, name, contents };
        let name = package.name.as_str();
        let build = build_script.map_or(Value::from(false), Value::from);
        let manifest = toml! {
            [workspace]
            // This one picks the versions that the installed Rust can build.
            resolver = "3"
            [package]
            name = name
            version = "0.0.0"
            edition = edition
            build = build
            autolib = false
            autobins = false
            autoexamples = false
            autotests = false
            autobenches = false
            [[bin]]
            name = name
            path = path
        };
        let manifest: Table = manifest.into_iter().chain(tables).collect();
        files::generate(&package.manifest(), manifest.to_string())?;
        package.link_users_files()?;

        // A lock file gives the same versions here, and saves asking the registry.
        let lock = package.manifest().with_file_name("Cargo.lock");
        let of_checkout = || files::read(&workspace?.root.join("Cargo.lock")).ok();
        if !lock.exists()
            && let Some(text) = own_lock.or_else(of_checkout)
        {
            files::generate(&lock, text)?;
        }
        Ok(package)
    }

    fn link_users_files(&self) -> Result<()> {
        let Some(root) = &self.contents.stands_for else { return Ok(()) };
        for entry in root.read_dir()?.flatten() {
            if FOR_TOOLS.split(' ').all(|name| entry.file_name() != name) {
                // It is there from an earlier build, or else whatever needs it will say so.
                let _ = symlink(entry.path(), self.manifest().with_file_name(entry.file_name()));
            }
        }
        Ok(())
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
