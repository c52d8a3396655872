//! Tells a changed Rust source by its content.
//!
//! Cargo goes by modification times, so it misses an older file that is moved into place. A ledger
//! of the contents that it was last given finds such a file. What was built from it is then
//! removed, which makes cargo build that again.

use crate::common::files;
use anyhow::Result;
use cargo_metadata::Artifact;
use itertools::chain;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

const LEDGER: &str = "sources.json";

#[derive(Default, Deserialize, Serialize)]
pub struct Ledger {
    digests: BTreeMap<PathBuf, String>,
    /// Unknown if the last build was interrupted.
    last_build_ended: Option<SystemTime>,
}

impl Ledger {
    /// Call this before cargo builds in `target_folder`.
    pub fn open(target_folder: &Path) -> Result<Self> {
        let path = target_folder.join(LEDGER);
        let stored = serde_json::from_slice::<Ledger>(&fs::read(&path).unwrap_or_default());
        let mut starts_afresh = stored.is_err();
        let mut ledger = stored.unwrap_or_default();
        let ended = ledger.last_build_ended.take();

        let mut missed = Vec::new();
        for (file, known) in &mut ledger.digests {
            if let Some(digest) = content_digest(file).filter(|digest| digest != known) {
                *known = digest;
                if ended.is_none() || modified(file) <= ended {
                    missed.push(file);
                }
            }
        }
        // Any other file may be the input of a build script, which no list of sources names.
        starts_afresh |= missed.iter().any(|file| file.extension() != Some("rs".as_ref()));
        if starts_afresh && target_folder.exists() {
            fs::remove_dir_all(target_folder)?;
        } else if ended.is_none() || !missed.is_empty() {
            let is_missed = |listed: &PathBuf| missed.iter().any(|file| may_be(listed, file));
            remove_builds(target_folder, |list| {
                // The sources of an interrupted build never got into the ledger.
                let is_unknown = ended.is_none() && modified(list) >= modified(&path);
                is_unknown || sources_listed_in(list).iter().any(is_missed)
            })?;
        }
        ledger.save(target_folder)?;
        Ok(ledger)
    }

    /// Call this after the build, with the files that it read.
    pub fn close(mut self, target_folder: &Path, sources: Vec<PathBuf>) -> Result<()> {
        for file in sources.into_iter().filter(|file| file.to_str().is_some()) {
            let entry = self.digests.entry(file);
            entry.or_insert_with_key(|file| content_digest(file).unwrap_or_default());
        }
        self.last_build_ended = Some(SystemTime::now());
        self.save(target_folder)
    }

    fn save(&self, target_folder: &Path) -> Result<()> {
        files::generate(&target_folder.join(LEDGER), serde_json::to_vec(self)?)
    }
}

/// Removes the outputs of the compilations whose lists of sources are stale. A list is `NAME.d`,
/// and its outputs are the files beside it that have `NAME` in their names.
fn remove_builds(target_folder: &Path, is_stale: impl Fn(&Path) -> bool) -> Result<()> {
    let all = WalkDir::new(target_folder).into_iter().flatten().map(|entry| entry.into_path());
    let all = Vec::from_iter(all.filter(|path| path.is_file()));
    let name = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let lists = all.iter().filter(|file| file.extension() == Some("d".as_ref()) && is_stale(file));
    let stale = Vec::from_iter(lists.map(|list| (list.parent(), name(list))));
    for file in &all {
        if stale.iter().any(|(folder, of)| *folder == file.parent() && name(file).contains(of)) {
            fs::remove_file(file)?;
        }
    }
    Ok(())
}

/// rustc lists a path from wherever it ran, and leaves any `..` in it.
fn may_be(listed: &Path, file: &Path) -> bool {
    let ends = listed.components().rev().take_while(|part| *part != Component::ParentDir);
    ends.filter(|part| *part != Component::CurDir).zip(file.components().rev()).all(|(a, b)| a == b)
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|about| about.modified()).ok()
}

fn content_digest(file: &Path) -> Option<String> {
    fs::read(file).ok().map(files::digest)
}

/// Cargo lists an executable's sources, its libraries' too. But a library may be built for an
/// executable that then fails to compile, so its folder is also listed.
pub fn local_sources(artifact: &Artifact) -> Vec<PathBuf> {
    let listed = artifact.executable.iter().map(|file| format!("{file}.d"));
    let is_local_library =
        artifact.target.is_lib() && artifact.package_id.repr.starts_with("path+");
    let folder = artifact.target.src_path.parent().filter(|_| is_local_library && !artifact.fresh);
    let beside = folder.into_iter().flat_map(|folder| WalkDir::new(folder).max_depth(3)).flatten();
    let modules = beside.map(|entry| entry.into_path());
    let modules = modules.filter(|file| file.extension() == Some("rs".as_ref()));
    chain!(listed.flat_map(|list| sources_listed_in(list.as_ref())), modules).collect()
}

/// The files that a `.d` file names after its first colon.
pub fn sources_listed_in(file: &Path) -> Vec<PathBuf> {
    let rules = fs::read_to_string(file).unwrap_or_default().replace("\\ ", "\0");
    let list = rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    list.split_whitespace().map(|path| path.replace('\0', " ").into()).collect()
}
