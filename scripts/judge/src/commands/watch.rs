//! Repeats a command whenever one of its files is saved.

use super::style::FAINT;
use crate::common::locale::either;
use crate::common::messages::{self, UsageError};
use crate::process::{Cancellation, Cancelled};
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

pub const POLL: Duration = Duration::from_millis(40);

/// Notices saves, also those that put another file in the old one's place.
pub struct Saves {
    seen: BTreeSet<(PathBuf, Option<(SystemTime, u64)>)>,
}

impl Saves {
    /// Call this before a run, so that a save during the run starts another.
    pub fn from_now_on(files: Vec<PathBuf>) -> Self {
        let state =
            |file: &PathBuf| file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
        Saves { seen: files.into_iter().map(|file| (file.clone(), state(&file))).collect() }
    }

    /// The files that were saved, created or removed since the last call.
    pub fn changed(&mut self, files: impl Fn() -> Vec<PathBuf>) -> Vec<PathBuf> {
        let before = self.seen.clone();
        // An editor may empty or remove the file before it writes it.
        while std::mem::replace(self, Self::from_now_on(files())).seen != self.seen {
            thread::sleep(POLL / 2);
        }
        before.symmetric_difference(&self.seen).map(|(file, _)| file.clone()).dedup().collect()
    }
}

/// A save cancels the run in progress, and starts the next. Only a usage error in the first run ends this.
pub fn repeat(
    files: impl Fn() -> Vec<PathBuf>,
    command: impl Fn(Cancellation) -> Result<bool> + Sync,
) -> Result<bool> {
    let mut saves = Saves::from_now_on(files());
    let mut is_first = true;
    loop {
        let cancellation = Cancellation::default();
        let run = || match command(cancellation.clone()) {
            Err(error) if error.is::<Cancelled>() => Ok(()),
            Err(error) if is_first && error.is::<UsageError>() => Err(error),
            ended => {
                let _ = ended.inspect_err(messages::error);
                let waiting =
                    either("waiting for a save; Ctrl-C ends this", "等待保存；按 Ctrl-C 退出");
                println!("{FAINT}{waiting}{FAINT:#}\n");
                Ok(())
            }
        };
        let has_saved = thread::scope(|scope| {
            let running = scope.spawn(run);
            let mut has_saved = false;
            while !running.is_finished() && !has_saved {
                thread::sleep(POLL);
                has_saved = !saves.changed(&files).is_empty();
            }
            cancellation.cancel();
            running.join().expect("a test does not panic").map(|()| has_saved)
        })?;
        is_first = false;
        while !has_saved && saves.changed(&files).is_empty() {
            thread::sleep(POLL);
        }
    }
}
