//! Reading and writing whole files, with errors that name them.

use super::locale::{either, say};
use super::messages::usage_error;
use super::text;
use anyhow::{Context, Result};
pub use judge_toolchain::digest;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    let name = text::path(path);
    String::from_utf8(read(path)?).with_context(|| {
        say!("{name} is not UTF-8; save it as that", "{name} 不是 UTF-8 编码，请另存为 UTF-8")
    })
}

pub fn cannot_read(path: &Path) -> String {
    format!("{} {}", either("cannot read", "无法读取"), text::path(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("{} {}", either("cannot write", "无法写入"), text::path(path))
}

pub fn no_file(path: &Path) -> String {
    format!("{} {}", either("no file", "找不到文件"), text::path(path))
}

/// Writes a generated file whole or not at all, and its folders.
///
/// A file that already has this content is left alone, so that cargo sees no reason to rebuild.
pub fn generate(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> Result<()> {
        if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
            return Ok(());
        }
        staged(path, content.as_ref()).map_err(explained)?.persist(path)?;
        Ok(())
    };
    write().with_context(|| cannot_write(path))
}

/// Writes new files, in this order: all of them whole, or none. It replaces nothing.
pub fn create_all<'a>(files: impl Iterator<Item = (PathBuf, &'a [u8])>) -> Result<()> {
    let ready = files.map(|(path, content)| Ok((staged(&path, content)?, path)));
    let ready = ready.collect::<io::Result<Vec<_>>>().map_err(explained)?;
    let mut created = Vec::new();
    for (file, path) in ready {
        if let Err(failed) = file.persist_noclobber(&path) {
            created.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(explained(failed.error));
        }
        created.push(path);
    }
    Ok(())
}

/// A hidden file beside `path`, which is removed unless it is moved there.
fn staged(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made in this way, it has the permissions of an ordinary file.
    let mut file = tempfile::Builder::new().make_in(folder, |new| fs::File::create_new(new))?;
    file.as_file_mut().write_all(content)?;
    Ok(file)
}

/// The error, in plain words if it comes of a full disk.
pub fn explained(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => DiskFull(error).into(),
        _ => error.into(),
    }
}

/// No program is to blame for it, and nothing more can be saved.
#[derive(Debug)]
pub struct DiskFull(io::Error);

impl fmt::Display for DiskFull {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", either("the disk is full", "磁盘满了"), self.0)
    }
}

impl std::error::Error for DiskFull {}

/// The files in a folder and down to `depth` below it, by name, also through links. A broken link
/// counts as a file. Hidden files do not, as they are editors' and macOS's by-products.
pub fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(depth > 1);
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in walk.sort_by_file_name().into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) => files.extend(Some(entry.into_path()).filter(|path| !path.is_dir())),
            // A link back to a folder above leads to nothing new.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path().filter(|path| path.is_symlink() && !path.exists()) {
                Some(link) => files.push(link.into()),
                None => Err(error).with_context(|| cannot_read(folder))?,
            },
        }
    }
    Ok(files)
}

/// Not every shell expands the `~` of `VS=~/a.cpp`.
pub fn with_home_expanded(path: &Path) -> PathBuf {
    let rest = path.strip_prefix("~").ok();
    rest.and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or(path.into())
}

/// The whole path of a file from the command line.
pub fn existing(file: &Path) -> Result<PathBuf> {
    let found = with_home_expanded(file).canonicalize().ok().filter(|file| file.is_file());
    found.ok_or_else(|| usage_error(no_file(file)))
}
