//! A source file outside `problems/`, and what the files around it say of it.

use super::binary::Binary;
use super::manifest::Settings;
use super::pairs::{self, Found};
use super::workspace::Workspace;
use super::{compete, kattis};
use crate::common::messages::usage_error;
use crate::common::{files, text};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A loose file's settings, with the keys of a problem's `[package.metadata.judge]`.
pub const SETTINGS: &str = "judge.toml";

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
        let missing = || usage_error(format!("no file {}", text::path(file)));
        let folder =
            std::path::absolute(file)?.with_file_name("").canonicalize().map_err(|_| missing())?;
        let source = folder.join(file.file_name().filter(|_| file.is_file()).ok_or_else(missing)?);
        Ok(LooseFile { source, workspace: Workspace::around(&folder), binary: None })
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

    /// Names its counterpart of a problem's file: `a.generate.rs` for `generate.rs`.
    pub fn own(&self, file: &str) -> PathBuf {
        self.source.with_extension(file)
    }

    /// Its own settings win, and those of the package that it is in fill the gaps.
    pub fn settings(&self) -> Result<Settings> {
        let of_package = match (kattis::package_around(self.folder()), &self.binary) {
            (Some(package), _) => kattis::settings(package)?,
            (None, Some(binary)) => compete::settings(binary)?,
            (None, None) => Settings::default(),
        };
        let file = self.own(SETTINGS);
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
