//! A Cargo package, kept in the cache, around a Rust file that has no manifest.

use super::cache::Cache;
use super::cargo;
use crate::common::{files, text};
use crate::problem::Workspace;
use crate::process::Executable;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

pub struct Package {
    source: PathBuf,
    cache: Cache,
    name: String,
}

impl Package {
    /// The file may use a checkout's `[workspace.dependencies]`, or else the tool's own copy of
    /// bfs-kit with proconio and itertools.
    pub fn around(source: &Path, edition: &str, workspace: Option<&Workspace>) -> Result<Self> {
        let mut offered = match workspace {
            Some(workspace) => shared_dependencies(workspace)?,
            None => embedded_dependencies(&Cache::of(None)?)?,
        };
        // A file that names no crate needs no download. One with modules may name them there.
        let text = files::read_text(source)?;
        offered.retain(|name, _| text.contains(&name.replace('-', "_")) || text.contains("mod "));
        if let Some(Value::String(version)) = offered.get("proconio").cloned()
            && (text.contains("fastout") || text.contains("derive_readable"))
        {
            offered["proconio"] = toml! { version = version features = ["derive"] }.into();
        }
        Self::new(source, edition, offered, workspace)
    }

    pub fn new(
        source: &Path,
        edition: &str,
        dependencies: Table,
        workspace: Option<&Workspace>,
    ) -> Result<Self> {
        let name = format!("file-{}", files::digest((source, edition, dependencies.to_string())));
        let package = Package { source: source.into(), cache: Cache::of(workspace)?, name };
        let (name, path) = (package.name.as_str(), text_of(source)?);
        let manifest = toml! {
            [workspace]
            [package]
            name = name
            version = "0.0.0"
            edition = edition
            [[bin]]
            name = name
            path = path
        };
        let manifest: Table =
            manifest.into_iter().chain([("dependencies".into(), dependencies.into())]).collect();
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
        let folder = self.manifest().with_file_name("");
        let built = cargo::release(&self.cache, &folder, &[], rust_flags)?.remove(&self.name);
        built.with_context(|| format!("{} does not compile", text::path(&self.source)))
    }
}

fn shared_dependencies(workspace: &Workspace) -> Result<Table> {
    let manifest: Table = files::read_text(&workspace.root.join("Cargo.toml"))?.parse()?;
    let shared = manifest.get("workspace").and_then(|table| table.get("dependencies")?.as_table());
    let mut dependencies = shared.cloned().unwrap_or_default();
    for (_, dependency) in &mut dependencies {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = text_of(&workspace.root.join(&*path))?.to_string();
        }
    }
    Ok(dependencies)
}

/// Unpacks the bfs-kit that this tool was built with.
fn embedded_dependencies(cache: &Cache) -> Result<Table> {
    let folder = cache.path(format!("bfs-kit-{}", files::digest(bfs_kit::sources::LIBRARY)));
    for (path, text) in bfs_kit::sources::LIBRARY {
        files::generate(&folder.join("src").join(path), text)?;
    }
    let (version, license) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    let manifest = toml! {
        [workspace]
        [package]
        name = "bfs-kit"
        version = version
        edition = "2021"
        license = license
        [features]
        default = ["proconio"]
        sources = []
        [dependencies]
        proconio = { version = "0.5", optional = true }
    };
    files::generate(&folder.join("Cargo.toml"), manifest.to_string())?;
    let path = text_of(&folder)?;
    Ok(toml! {
        bfs-kit = { path = path }
        itertools = "=0.14.0"
        proconio = "=0.5.0"
    })
}

fn text_of(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("cargo cannot use {}: not UTF-8", text::path(path)))
}
