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
    /// The folder for `key`, if it has been built.
    pub fn find(&self, key: impl Hash) -> Option<PathBuf> {
        Some(self.folder.join(digest(key))).filter(|folder| mark_as_used(folder))
    }

    /// The folder for `key`. If there is none, `build` gets an empty one to fill, which is moved
    /// into place only if that succeeds.
    pub fn entry(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let finished = self.folder.join(digest(key));
        if mark_as_used(&finished) {
            return Ok(finished);
        }

        // A process that wants the same thing waits for it. Under the lock the folder to work in
        // can have a fixed name, so what an interrupted build left is cleared by the next.
        let [lock, work] = ["lock", "unfinished"].map(|ending| finished.with_extension(ending));
        let unwritable = || format!("cannot write to {}", self.folder.display());
        let _lock = fs::create_dir_all(&self.folder)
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

    /// Removes the builds that were asked for longest ago, until the rest take at most `bytes`.
    pub fn cut_down_to(&self, bytes: u64) {
        let inside = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
        let mut builds = Vec::from_iter(inside(&self.folder));
        builds.sort_by_cached_key(|build| build.metadata().and_then(|it| it.modified()).ok());
        let mut total = 0;
        for build in builds.iter().rev().map(|build| build.path()) {
            total +=
                inside(&build).flat_map(|file| file.metadata()).map(|it| it.len()).sum::<u64>();
            if total > bytes {
                remove(&build);
            }
        }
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

/// Tells whether it exists.
fn mark_as_used(build: &Path) -> bool {
    File::open(build).and_then(|it| it.set_modified(SystemTime::now())).is_ok()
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

    #[test]
    fn the_builds_that_were_used_last_are_kept_within_a_size() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store { folder: folder.path().into(), lifetime: Duration::MAX };
        for key in 0..3 {
            let build = store.entry(key, |work| Ok(fs::write(work.join("file"), [0; 10])?));
            let used = SystemTime::UNIX_EPOCH + Duration::from_secs(key);
            File::open(build.unwrap()).unwrap().set_modified(used).unwrap();
        }
        assert!(store.find(0_u64).is_some());
        store.cut_down_to(29);
        assert_eq!([0_u64, 1, 2].map(|key| store.find(key).is_some()), [true, false, true]);
    }
}
