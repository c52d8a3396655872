//! A Rust file as the binary of a Cargo package of the user's own.

use super::workspace::Workspace;
use super::{Language, pairs};
use crate::common::text;
use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use itertools::chain;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const CHECKOUTS_OWN: [&str; 4] = ["problems", "bfs-kit", "scripts", "tests"];

/// A binary or an example, as cargo describes it.
pub struct Binary {
    /// The package's folder.
    pub root: PathBuf,
    /// Where the lock file and the `[patch]` tables are.
    pub workspace_root: PathBuf,
    pub package: Package,
    pub target: Target,
}

impl Binary {
    /// `None` if no package around the file lists it. A checkout's own packages do not count.
    pub fn of(file: &Path) -> Result<Option<Self>> {
        let is_shipped = Workspace::around(file).is_some_and(|checkout| {
            CHECKOUTS_OWN.iter().any(|folder| file.starts_with(checkout.root.join(folder)))
        });
        if is_shipped || Language::of(file) != Some(Language::Rust) {
            return Ok(None);
        }
        for root in file.ancestors().skip(1).filter(|root| may_list(root, file)) {
            let manifest = root.join("Cargo.toml");
            let found = Self::listed_in(&manifest, file)
                .with_context(|| format!("cannot read {}", text::path(&manifest)))?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn listed_in(manifest: &Path, file: &Path) -> Result<Option<Self>> {
        // Without the dependencies, cargo writes no lock file.
        let mut cargo = judge_toolchain::cargo();
        cargo
            .args(["metadata", "--format-version=1", "--no-deps", "--manifest-path"])
            .arg(manifest);
        let metadata = MetadataCommand::parse(judge_toolchain::succeed(&mut cargo)?)?;
        let file = file.canonicalize()?;
        let is_it = |target: &&Target| {
            is_program(target) && target.src_path.canonicalize().is_ok_and(|path| path == file)
        };
        Ok(metadata.packages.iter().find_map(|package| {
            Some(Binary {
                target: package.targets.iter().find(is_it)?.clone(),
                root: package.manifest_path.parent()?.into(),
                workspace_root: metadata.workspace_root.clone().into(),
                package: package.clone(),
            })
        }))
    }

    /// The file's name without its extension, unless that does not tell it from the package's others.
    pub fn name(&self) -> String {
        let stem = self.target.src_path.file_stem().unwrap_or_default();
        let programs = self.package.targets.iter().filter(|target| is_program(target));
        let is_shared = programs.filter(|it| it.src_path.file_stem() == Some(stem)).count() > 1;
        if is_shared || stem == "main" { &self.target.name } else { stem }.into()
    }

    /// The manifests, sources and tests of the package and of the libraries that it lists by path.
    pub fn files(&self) -> Vec<PathBuf> {
        let libraries = self.package.dependencies.iter().filter_map(|it| it.path.as_deref());
        let roots = chain!([self.root.as_path()], libraries.map(Path::new));
        let is_written_by_hand = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "dist")
        };
        let all =
            roots.flat_map(|root| WalkDir::new(root).into_iter().filter_entry(is_written_by_hand));
        let files = all.flatten().map(|entry| entry.into_path());
        files.filter(|file| pairs::matters(file) || file.starts_with(self.testcases())).collect()
    }

    /// Where cargo-compete keeps the tests.
    pub fn testcases(&self) -> PathBuf {
        self.root.join("testcases")
    }
}

fn is_program(target: &Target) -> bool {
    target.is_bin() || target.is_example()
}

/// Whether to ask cargo. A broken manifest that has nothing to do with the file is then no obstacle.
fn may_list(root: &Path, file: &Path) -> bool {
    let Ok(manifest) = std::fs::read(root.join("Cargo.toml")) else { return false };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ["src", "examples"].iter().any(|folder| file.starts_with(root.join(folder)))
        || String::from_utf8_lossy(&manifest).contains(&*name)
}
