//! Builds that are kept under a digest of all that they depend on.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

/// A folder of finished builds, which several processes may use at once.
pub struct Store {
    pub folder: PathBuf,
    /// A build that has not been asked for in this long is removed.
    pub lifetime: Duration,
}

impl Store {
    /// The folder for `key`. If there is none, `build` gets an empty one to fill, which is moved
    /// into place only if that succeeds.
    pub fn entry(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let finished = self.folder.join(digest(key));
        if File::open(&finished).and_then(|it| it.set_modified(SystemTime::now())).is_ok() {
            return Ok(finished);
        }

        // A process that wants the same thing waits for it. Under the lock the folder to work in
        // can have a fixed name, so what an interrupted build left is cleared by the next.
        let [lock, work] = ["lock", "unfinished"].map(|ending| finished.with_extension(ending));
        let unwritable = || format!("cannot write to {}", self.folder.display());
        let _turn = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(&lock))
            .and_then(|file| file.lock().map(|()| file))
            .with_context(unwritable)?;
        if !finished.exists() {
            self.remove_unused();
            remove(&work);
            fs::create_dir(&work).with_context(unwritable)?;
            build(&work).inspect_err(|_| remove(&work))?;
            fs::rename(&work, &finished).with_context(unwritable)?;
        }
        remove(&lock);
        Ok(finished)
    }

    fn remove_unused(&self) {
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|about| about.modified().ok()?.elapsed().ok());
            if age > Some(self.lifetime) {
                remove(&entry.path());
            }
        }
    }
}

/// It may not exist, as when another process was quicker.
fn remove(path: &Path) {
    let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
}

/// A short name for something that is kept.
pub fn digest(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_is_made_once_kept_only_if_it_succeeds_and_removed_when_old() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store { folder: folder.path().into(), lifetime: Duration::from_secs(3600) };
        let write = |text| move |work: &Path| Ok(fs::write(work.join("file"), text)?);
        let failing = |work: &Path| write("half")(work).and(Err(anyhow::anyhow!("no")));
        assert!(store.entry(1, failing).is_err());
        let first = store.entry(1, write("whole")).unwrap();
        assert_eq!(store.entry(1, write("again")).unwrap(), first);
        assert_eq!(fs::read(first.join("file")).unwrap(), b"whole");

        File::open(&first).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let second = store.entry(2, write("other")).unwrap();
        assert!(second.exists() && !first.exists());
    }
}
