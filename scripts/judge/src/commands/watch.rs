//! Repeats a command whenever one of its files is saved.

use super::style::FAINT;
use crate::common::messages::{self, WrongCall};
use anstream::println;
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(40);

/// It ends only on a wrong call. `files` is asked again and again, so a new file counts as a save.
pub fn repeat(
    files: impl Fn() -> Vec<PathBuf>,
    mut command: impl FnMut() -> Result<bool>,
) -> Result<bool> {
    let look = || -> Vec<_> {
        let state = |file: &PathBuf| file.metadata().ok().map(|it| (it.modified().ok(), it.len()));
        files().into_iter().map(|file| (state(&file), file)).collect()
    };
    // Taken before a run, so that a save during it starts another.
    let mut seen = look();
    match command() {
        Err(error) if error.is::<WrongCall>() => return Err(error),
        first => drop(first.inspect_err(messages::error)),
    }
    loop {
        println!("{FAINT}waiting for a save; Ctrl-C ends this{FAINT:#}\n");
        while look() == seen {
            std::thread::sleep(POLL);
        }
        // An editor may empty or remove the file before it writes it.
        while std::mem::replace(&mut seen, look()) != seen {
            std::thread::sleep(POLL / 2);
        }
        drop(command().inspect_err(messages::error));
    }
}
