//! The folder that builds are kept in.

use crate::common::files;
use crate::problem::{Workspace, cache_folder};
use anyhow::Result;
use judge_toolchain::Store;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

/// Most programs are soon edited, and then their builds are never asked for again.
pub(super) const LIFETIME: Duration = Duration::from_secs(3 * 24 * 3600);

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    checkout: Option<Workspace>,
}

impl Cache {
    pub fn of(workspace: Option<&Workspace>) -> Result<Self> {
        Ok(Cache { folder: cache_folder(workspace)?, checkout: workspace.cloned() })
    }

    pub(super) fn checkout(&self) -> Option<&Workspace> {
        self.checkout.as_ref()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// A folder for cargo to build in. Checkouts that share a `CARGO_TARGET_DIR` each get their
    /// own, so that they do not replace each other's builds.
    pub(super) fn target_folder(&self, flags: &str) -> PathBuf {
        let owner =
            self.checkout().map(|it| &it.root).filter(|&root| !self.folder.starts_with(root));
        self.path(format!("target-{}", files::digest((flags, owner))))
    }

    /// The folder for `key`, which `build` fills unless it is there already.
    pub fn entry(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        self.builds().entry(key, build)
    }

    fn builds(&self) -> Store {
        Store { folder: self.path("builds"), lifetime: LIFETIME }
    }

    /// Whether [`Self::file`] has made this one before.
    pub fn has_file(&self, name: &str, content: &[u8]) -> bool {
        self.builds().find((name, content)).is_some()
    }

    /// A folder from which files can be moved into an entry.
    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::tempdir_in(self.builds().folder).map_err(files::explained)
    }

    /// A file with this content, at a path that depends on nothing else.
    pub fn file(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let folder = self.entry((name, content), |new| files::generate(&new.join(name), content));
        Ok(folder?.join(name))
    }
}
