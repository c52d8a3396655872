//! Reading and writing whole files, with errors that name them.

use super::messages::wrong_call;
use super::text;
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", text::path(path)))
}

pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read(path)?)
        .with_context(|| format!("{} is not UTF-8; save it as that", text::path(path)))
}

/// Writes a generated file whole or not at all, and its folders.
///
/// A file that already has this content is left alone, so that cargo sees no reason to rebuild.
pub fn generate(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> Result<()> {
        if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
            return Ok(());
        }
        let folder = path.parent().context("it has no folder")?;
        fs::create_dir_all(folder)?;
        // Made in this way, it has the permissions of an ordinary file.
        let mut file = tempfile::Builder::new().make_in(folder, |new| fs::File::create_new(new))?;
        file.write_all(content.as_ref())?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", text::path(path)))
}

/// A short name for something in the cache.
pub fn digest(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Not every shell expands the `~` of `VS=~/a.cpp`.
pub fn with_home_expanded(path: &Path) -> PathBuf {
    let rest = path.strip_prefix("~").ok();
    rest.and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or(path.into())
}

/// The whole path of a file from the command line.
pub fn existing(file: &Path) -> Result<PathBuf> {
    let found = with_home_expanded(file).canonicalize().ok().filter(|file| file.is_file());
    found.ok_or_else(|| wrong_call(format!("no file {}", text::path(file))))
}
