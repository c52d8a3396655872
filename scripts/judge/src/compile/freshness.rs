//! Tells a changed Rust source by its content.
//!
//! Cargo goes by modification times, so it misses an older file that is moved into place. Each
//! compilation therefore leaves a stamp of what it has read. Once that changes, its outputs are
//! removed, which makes cargo build them again.

use crate::common::files;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Deserialize, Serialize)]
struct Stamp {
    sources: Vec<PathBuf>,
    digest: String,
    outputs: Vec<PathBuf>,
}

/// Records in the folder `stamps` that the `outputs` have just been made from the `sources`.
pub(super) fn stamp(stamps: &Path, sources: Vec<PathBuf>, outputs: Vec<PathBuf>) -> Result<()> {
    let file = stamps.join(files::digest(&outputs));
    files::generate(
        &file,
        serde_json::to_vec(&Stamp { digest: digest(&sources), sources, outputs })?,
    )
}

pub(super) fn remove_stale_outputs(stamps: &Path) {
    for file in files::list(stamps, 1).unwrap_or_default() {
        let stamp = serde_json::from_slice::<Stamp>(&fs::read(&file).unwrap_or_default());
        if let Some(stale) = stamp.ok().filter(|it| it.digest != digest(&it.sources)) {
            // One that is gone already needs no removing.
            stale.outputs.iter().chain([&file]).for_each(|it| drop(fs::remove_file(it)));
        }
    }
}

fn digest(sources: &[PathBuf]) -> String {
    files::digest(Vec::from_iter(sources.iter().map(|file| fs::read(file).ok())))
}

/// The files that a `.d` file names after its first colon.
pub fn sources_listed_in(file: &Path) -> Vec<PathBuf> {
    let rules = fs::read_to_string(file).unwrap_or_default().replace("\\ ", "\0");
    let list = rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    list.split_whitespace().map(|path| path.replace('\0', " ").into()).collect()
}
