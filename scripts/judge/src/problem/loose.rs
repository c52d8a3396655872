//! A source file outside `problems/`, and what the files around it say of it.

use super::binary::Binary;
use super::manifest::Settings;
use super::pairs::{self, Found};
use super::workspace::Workspace;
use super::{LANGUAGES, Language, compete, kattis, verification};
use crate::common::messages::usage_error;
use crate::common::{files, text};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A loose file's settings, with the keys of a problem's `[package.metadata.judge]`.
pub const SETTINGS: &str = "judge.toml";

/// The programs that may belong to a loose file.
const HELPERS: [&str; 5] = ["generate", "reference", "checker", "interactor", "split"];

/// Names a loose file's counterpart of a problem's file: `a.generate.rs` for `generate.rs`.
///
/// Where cargo takes every Rust file for a program it is `a-generate.rs`, as rustc refuses the dot.
pub fn file_of(source: &Path, file: &str) -> PathBuf {
    let is_in = |folder: &&str| {
        let mut roots = source.ancestors().filter(|root| root.join("Cargo.toml").is_file());
        roots.any(|root| source.parent() == Some(&root.join(folder)))
    };
    let is_found = Language::of(file.as_ref()) == Some(Language::Rust)
        && ["src/bin", "examples", "tests", "benches"].iter().any(is_in);
    let mut name = source.file_stem().unwrap_or_default().to_owned();
    name.push(format!("{}{file}", if is_found { '-' } else { '.' }));
    source.with_file_name(name)
}

/// Whether the file is named as the generator, the reference or the like of a file beside it.
pub(super) fn is_helper(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.rsplit_once(['.', '-']).is_some_and(|(owner, kind)| {
        let mut extensions = LANGUAGES.iter().flat_map(|row| row.extensions);
        HELPERS.contains(&kind)
            && extensions.any(|it| file.with_file_name(format!("{owner}.{it}")).exists())
    })
}

#[derive(Clone)]
pub struct LooseFile {
    pub source: PathBuf,
    /// The checkout that it lies in, if there is one.
    pub workspace: Option<Workspace>,
    pub binary: Option<Arc<Binary>>,
}

impl LooseFile {
    /// Fails only if there is no such file. Its package is not looked at yet.
    pub fn at(file: &Path) -> Result<Self> {
        let file = &files::with_home_expanded(file);
        let missing = || usage_error(files::no_file(file));
        let folder =
            std::path::absolute(file)?.with_file_name("").canonicalize().map_err(|_| missing())?;
        let source = folder.join(file.file_name().filter(|_| file.is_file()).ok_or_else(missing)?);
        Ok(LooseFile { source, workspace: Workspace::around(&folder), binary: None })
    }

    pub(super) fn of_binary(binary: Binary) -> Self {
        let source = binary.source();
        // A manifest's path may have `..` in it.
        let source = Self::at(source).map_or(source.into(), |file| file.source);
        LooseFile {
            workspace: Workspace::around(&binary.root),
            source,
            binary: Some(binary.into()),
        }
    }

    pub fn in_its_package(&self) -> Result<Self> {
        Ok(LooseFile { binary: Binary::of(&self.source)?.map(Arc::new), ..self.clone() })
    }

    pub fn folder(&self) -> &Path {
        self.source.parent().unwrap_or(&self.source)
    }

    pub fn stem(&self) -> String {
        self.source.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn name(&self) -> String {
        self.binary.as_ref().map_or(self.stem(), |binary| binary.name())
    }

    /// The folder that `dist/` is in.
    pub fn base(&self) -> &Path {
        self.binary.as_ref().map_or(self.folder(), |binary| &binary.root)
    }

    /// Its own settings win. The package that it is in fills the gaps, and then its comments do.
    pub fn settings(&self) -> Result<Settings> {
        let of_package = match (kattis::package_around(self.folder()), &self.binary) {
            (Some(package), _) => kattis::settings(package)?,
            (None, Some(binary)) => compete::settings(binary)?,
            (None, None) => Settings::default(),
        };
        let of_package = of_package.or(verification::settings(&self.source)?);
        let file = file_of(&self.source, SETTINGS);
        if file.symlink_metadata().is_err() {
            return Ok(of_package);
        }
        let own = Settings::parse(&String::from_utf8_lossy(&pairs::read(&file)?), &self.name());
        Ok(own.with_context(|| text::path(&file))?.or(of_package))
    }

    pub fn pairs(&self) -> Result<Found> {
        let mut found = self.pairs_in_files()?;
        if let Some(binary) = &self.binary {
            found.pairs.splice(..0, compete::pairs(binary, self.workspace.as_ref())?);
        }
        Ok(found)
    }

    /// The pairs that are kept in files of their own, which new pairs can join.
    pub fn pairs_in_files(&self) -> Result<Found> {
        if let Some(package) = kattis::package_around(self.folder()) {
            return kattis::pairs(package);
        }
        let mut found = pairs::beside(&self.source)?;
        // The tests of a package's main program are often kept in its root.
        if self.source == self.base().join("src/main.rs") {
            let in_root = pairs::beside(&self.base().join("main.rs"))?;
            found.pairs.extend(in_root.pairs);
            found.warnings.extend(in_root.warnings);
        }
        Ok(found)
    }

    /// The files that its verdicts depend on.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = pairs::files_that_matter(self.folder(), false);
        let package = kattis::package_around(self.folder());
        files.extend(package.into_iter().flat_map(|it| pairs::files_that_matter(it, true)));
        files.extend(self.binary.iter().flat_map(|binary| binary.files()));
        files
    }
}
