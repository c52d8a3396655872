//! Tells a changed source file by its content.
//!
//! Cargo goes by modification times, so it misses an older file that is moved into place. A ledger
//! of the contents that it was last given finds such a file, which is then marked as modified now.

use crate::common::files;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const LEDGER: &str = "sources.json";

#[derive(Default, Deserialize, Serialize)]
pub struct Ledger {
    digests: BTreeMap<String, String>,
    /// Unknown if the last build was interrupted.
    last_build_ended: Option<SystemTime>,
}

impl Ledger {
    /// To be called before cargo builds in `target_folder`.
    pub fn open(target_folder: &Path) -> Result<Self> {
        let stored = fs::read(target_folder.join(LEDGER)).unwrap_or_default();
        let stored = serde_json::from_slice::<Ledger>(&stored);
        let mut cargo_knows_all = stored.is_ok();
        let mut ledger = stored.unwrap_or_default();
        let ended = ledger.last_build_ended.take().unwrap_or_else(SystemTime::now);
        for (file, known) in &mut ledger.digests {
            if let Some(digest) = content_digest(file).filter(|digest| digest != known) {
                *known = digest;
                cargo_knows_all &= make_newer_than(ended, file).is_ok();
            }
        }
        if !cargo_knows_all && target_folder.exists() {
            fs::remove_dir_all(target_folder)?;
        }
        ledger.save(target_folder)?;
        Ok(ledger)
    }

    /// To be called after the build, with the files that it read.
    pub fn close(mut self, target_folder: &Path, sources: Vec<PathBuf>) -> Result<()> {
        for file in sources.iter().filter_map(|file| file.to_str()) {
            if !self.digests.contains_key(file) {
                self.digests.insert(file.into(), content_digest(file).unwrap_or_default());
            }
        }
        self.last_build_ended = Some(SystemTime::now());
        self.save(target_folder)
    }

    fn save(&self, target_folder: &Path) -> Result<()> {
        files::generate(&target_folder.join(LEDGER), serde_json::to_vec(self)?)
    }
}

fn make_newer_than(time: SystemTime, file: &str) -> std::io::Result<()> {
    let file = fs::File::open(file)?;
    if file.metadata()?.modified()? > time { Ok(()) } else { file.set_modified(SystemTime::now()) }
}

pub fn content_digest(file: impl AsRef<Path>) -> Option<String> {
    fs::read(file).ok().map(files::digest)
}

/// The files that a `.d` file names after its colon. Cargo and C compilers both write these.
pub fn sources_listed_in(file: &Path) -> Vec<PathBuf> {
    let rule =
        fs::read_to_string(file).unwrap_or_default().replace("\\\n", " ").replace("\\ ", "\0");
    let list = rule.split_once(": ").map_or("", |(_, list)| list);
    list.split_whitespace().map(|path| path.replace('\0', " ").into()).collect()
}
