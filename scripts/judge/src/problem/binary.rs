//! A Rust file as a binary of a Cargo package.

use super::project::Project;
use super::workspace::Workspace;
use super::{Language, compete, pairs};
use anyhow::Result;
use cargo_metadata::{CrateType, DependencyKind, Package, Target};
use itertools::chain;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// A binary or an example, as cargo describes it.
#[derive(Clone)]
pub struct Binary {
    /// The package's folder.
    pub root: PathBuf,
    pub workspace_root: PathBuf,
    pub package: Arc<Package>,
    pub target: Target,
}

/// What the command line says of a package's features.
#[derive(Clone, Default, PartialEq)]
pub struct Features {
    pub named: Vec<String>,
    /// The default ones stay off, even if the program does not compile without them.
    pub no_default: bool,
}

impl Binary {
    /// `None` if no package around the file lists it. A checkout's own packages do not count.
    pub fn of(file: &Path) -> Result<Option<Self>> {
        if Workspace::is_shipped(file) { Ok(None) } else { Self::among(file, &mut Vec::new()) }
    }

    /// As [`Self::of`], but a problem's package counts too. Cargo is asked only if the file is none
    /// of the `known` programs, which gain those of its workspace.
    pub fn among(file: &Path, known: &mut Vec<Self>) -> Result<Option<Self>> {
        if Language::of(file) != Some(Language::Rust)
            || Workspace::is_shipped(file) && !is_in_problem(file)
        {
            return Ok(None);
        }
        let real = file.canonicalize()?;
        let is_it = |it: &&Binary| it.source().canonicalize().is_ok_and(|path| path == real);
        let mut roots = file.ancestors().skip(1).filter(|root| may_list(root, file));
        loop {
            match (known.iter().find(is_it), roots.next()) {
                (None, Some(root)) => known.extend(Project::read(root)?.programs()),
                (found, _) => return Ok(found.cloned()),
            }
        }
    }

    pub fn is_problem(&self) -> bool {
        is_in_problem(&self.root)
    }

    pub(super) fn is_program(target: &Target) -> bool {
        target.is_bin() || target.is_example() && target.crate_types.contains(&CrateType::Bin)
    }

    pub fn source(&self) -> &Path {
        self.target.src_path.as_ref()
    }

    /// The file's name without its extension, unless that does not tell it from the package's others.
    pub fn name(&self) -> String {
        let stem = self.target.src_path.file_stem().unwrap_or_default();
        let programs = self.package.targets.iter().filter(|target| Self::is_program(target));
        let is_shared = programs.filter(|it| it.src_path.file_stem() == Some(stem)).count() > 1;
        if is_shared || stem == "main" { &self.target.name } else { stem }.into()
    }

    /// What a command may call it: that, cargo's name for it, and cargo-compete's.
    pub(super) fn names(&self) -> [String; 3] {
        [self.name(), self.target.name.clone(), compete::alias(self).into()]
    }

    /// Whether its manifest lists a dependency under this name for it.
    pub fn lists(&self, name: &str) -> bool {
        self.package.dependencies.iter().any(|it| {
            let is_for_it = it.kind == DependencyKind::Normal
                || it.kind == DependencyKind::Development && self.target.is_example();
            let key = it.rename.as_ref().unwrap_or(&it.name);
            is_for_it && key.replace('-', "_") == name.replace('-', "_")
        })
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
        chain!(files.filter(|file| pairs::matters(file)), compete::files(self)).collect()
    }
}

fn is_in_problem(path: &Path) -> bool {
    Workspace::around(path).is_some_and(|checkout| path.starts_with(checkout.problem_folder("")))
}

/// Whether to ask cargo. A broken manifest that has nothing to do with the file is then no obstacle.
fn may_list(root: &Path, file: &Path) -> bool {
    let Ok(manifest) = std::fs::read(root.join("Cargo.toml")) else { return false };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ["src", "examples"].iter().any(|folder| file.starts_with(root.join(folder)))
        || String::from_utf8_lossy(&manifest).contains(&*name)
}
