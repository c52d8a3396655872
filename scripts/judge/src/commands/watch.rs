//! Repeats a command whenever one of its files is saved.

use super::style::FAINT;
use crate::common::messages::{self, UsageError};
use anstream::println;
use anyhow::Result;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

pub const POLL: Duration = Duration::from_millis(40);

/// Notices saves, also those that put another file in the old one's place.
pub struct Saves {
    seen: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
}

impl Saves {
    /// To be made before a run, so that a save during it starts another.
    pub fn from_now_on(files: Vec<PathBuf>) -> Self {
        let state =
            |file: &PathBuf| file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
        Saves { seen: files.into_iter().map(|file| (file.clone(), state(&file))).collect() }
    }

    /// `files` is asked again and again, so a new file counts as a save.
    pub fn has_another(&mut self, files: impl Fn() -> Vec<PathBuf>) -> bool {
        let mut has_changed =
            || std::mem::replace(self, Self::from_now_on(files())).seen != self.seen;
        if !has_changed() {
            return false;
        }
        // An editor may empty or remove the file before it writes it.
        std::thread::sleep(POLL / 2);
        while has_changed() {
            std::thread::sleep(POLL / 2);
        }
        true
    }
}

/// It ends only on a usage error.
pub fn repeat(
    files: impl Fn() -> Vec<PathBuf>,
    mut command: impl FnMut() -> Result<bool>,
) -> Result<bool> {
    let mut saves = Saves::from_now_on(files());
    match command() {
        Err(error) if error.is::<UsageError>() => return Err(error),
        first => drop(first.inspect_err(messages::error)),
    }
    loop {
        println!("{FAINT}waiting for a save; Ctrl-C ends this{FAINT:#}\n");
        while !saves.has_another(&files) {
            std::thread::sleep(POLL);
        }
        drop(command().inspect_err(messages::error));
    }
}
