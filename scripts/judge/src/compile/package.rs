//! A Cargo package, kept in the cache, around a Rust file that has none.

use super::cache::Cache;
use super::cargo::Target;
use super::crates::text_of;
use crate::common::files;
use crate::process::Executable;
use anyhow::{Result, anyhow};
use std::hash::Hash;
use std::path::Path;
use toml::{Table, toml};

pub struct Package<'a> {
    pub cache: &'a Cache,
    pub edition: &'a str,
    /// Its `[dependencies]`, with whole paths.
    pub dependencies: Table,
    /// The flags for rustc.
    pub flags: &'a [String],
}

impl Package<'_> {
    /// What a text that a package holds is called, in the compiler's messages and in panics.
    pub const OWN_FILE: &'static str = "main.rs";

    pub(super) fn around(&self, source: &Path) -> Result<Target> {
        self.write(source, text_of(source)?)
    }

    /// Builds the package with this text in it. Cargo builds the same text only once.
    pub fn build(&self, text: &[u8]) -> Result<Executable> {
        let target = self.write(text, Self::OWN_FILE)?;
        files::generate(&target.root.join(Self::OWN_FILE), text)?;
        Ok(target.build(self.cache)?.map_err(|said| anyhow!(said))?.executable)
    }

    /// `source` tells it from the packages of other programs.
    fn write(&self, source: impl Hash, path: &str) -> Result<Target> {
        let (edition, dependencies) = (self.edition, self.dependencies.clone());
        let name = format!("file-{}", files::digest((source, edition, dependencies.to_string())));
        let (root, text) = (self.cache.path("packages").join(&name), name.as_str());
        let manifest = toml! {
            dependencies = dependencies
            // This resolver picks the versions that the installed Rust can build.
            workspace = { resolver = "3" }
            package = { name = text, version = "0.0.0", edition = edition }
            bin = [{ name = text, path = path }]
        };
        files::generate(&root.join("Cargo.toml"), manifest.to_string())?;
        // The checkout's lock file gives the same versions here, and saves asking the registry.
        let lock = self.cache.checkout().filter(|_| !root.join("Cargo.lock").exists());
        if let Some(lock) = lock.and_then(|it| files::read(&it.root.join("Cargo.lock")).ok()) {
            files::generate(&root.join("Cargo.lock"), lock)?;
        }
        let (manifest, package) = (root.join("Cargo.toml"), name.clone());
        let (edition, flags) = (edition.into(), self.flags.into());
        Ok(Target { manifest, root, package, name, edition, flags, ..Target::default() })
    }
}
