//! Keeps what is built once for many exports.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Gives the folder of `cache` for `name` and `key`. If there is none, `build` gets an empty folder
/// to work in, and must leave the result in `OUTPUT` there.
pub fn folder(
    cache: &Path,
    name: &str,
    key: impl Hash,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let finished = cache.join(format!("{name}-{:016x}", hasher.finish()));
    if finished.exists() {
        return Ok(finished);
    }

    // An export that wants the same thing waits for it. Under the lock the folder to work in can
    // have a fixed name, so what an interrupted build left is cleared by the next.
    let work = cache.join(format!("{name}.unfinished"));
    let _lock = fs::create_dir_all(cache)
        .and_then(|()| File::create(cache.join(format!("{name}.lock"))))
        .and_then(|file| file.lock().map(|()| file))
        .with_context(|| format!("cannot write to {}", cache.display()))?;
    if !finished.exists() {
        let _ = fs::remove_dir_all(&work);
        fs::create_dir_all(work.join(OUTPUT))?;
        let built = build(&work).and_then(|()| Ok(fs::rename(work.join(OUTPUT), &finished)?));
        fs::remove_dir_all(&work)?;
        built?;
    }
    Ok(finished)
}

/// The part of a build's folder that is kept.
pub const OUTPUT: &str = "output";
