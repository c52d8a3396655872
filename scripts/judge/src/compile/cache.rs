//! The folder that builds are kept in.

use crate::common::{files, text};
use crate::problem::{Workspace, cache_folder};
use crate::process::Executable;
use anyhow::{Context, Result};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// An executable that has not been asked for in this long is removed.
const LIFETIME: Duration = Duration::from_secs(3 * 24 * 3600);

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    checkout: Option<PathBuf>,
}

impl Cache {
    pub fn of(workspace: Option<&Workspace>) -> Result<Self> {
        let checkout = workspace.map(|workspace| workspace.root.clone());
        Ok(Cache { folder: cache_folder(workspace)?, checkout })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// A folder for cargo to build in. Checkouts that share a `CARGO_TARGET_DIR` each get their
    /// own, because cargo takes `problems/a` of one for `problems/a` of another.
    pub(super) fn target_folder(&self, flags: &str) -> PathBuf {
        let owner = self.checkout.as_ref().filter(|&root| !self.folder.starts_with(root));
        self.path(format!("target-{}", files::digest((flags, owner))))
    }

    fn executable_path(&self, key: impl Hash) -> PathBuf {
        self.path("executables").join(files::digest(key))
    }

    pub(super) fn get(&self, key: impl Hash) -> Option<Executable> {
        let path = self.executable_path(key);
        fs::File::open(&path).ok()?.set_modified(SystemTime::now()).ok()?;
        Some(Executable::new(path))
    }

    /// Keeps a copy of an executable. It appears whole or not at all.
    pub(super) fn put(&self, key: impl Hash, executable: &Path) -> Result<Executable> {
        let (path, folder) = (self.executable_path(key), self.path("executables"));
        let copy = || -> Result<()> {
            fs::create_dir_all(&folder)?;
            remove_unused(&folder)?;
            let aside = tempfile::NamedTempFile::new_in(&folder)?.into_temp_path();
            fs::copy(executable, &aside)?;
            Ok(aside.persist(&path)?)
        };
        copy().with_context(|| format!("cannot write {}", text::path(&path)))?;
        Ok(Executable::new(path))
    }
}

fn remove_unused(folder: &Path) -> Result<()> {
    for entry in folder.read_dir()?.flatten() {
        let age = entry.metadata().ok().and_then(|about| about.modified().ok()?.elapsed().ok());
        if age > Some(LIFETIME) {
            // Another command may have been quicker.
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}
