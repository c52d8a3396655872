//! Adds a pair, whole or not at all.

use super::finding::{Pair, in_folder};
use super::origin::{ORIGIN, Origin};
use crate::common::files;
use crate::process::uninterrupted;
use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use std::fs;
use std::path::{Path, PathBuf};

/// The extension of the file beside a generated pair that names its judges, one a line.
pub(super) const JUDGES: &str = "judges";

#[derive(Clone, Copy, Default)]
pub struct NewPair<'a> {
    pub input: &'a [u8],
    pub answer: Option<&'a [u8]>,
    /// The only judges that could give this input, if that is known.
    pub judges: Option<&'a [&'a str]>,
    pub origin: Option<&'a Origin>,
}

impl Pair {
    /// The judges that it was saved for, if it was saved with any such list.
    pub fn judges(&self) -> Option<Vec<String>> {
        let list = super::read(&self.input.with_extension(JUDGES)).ok()?;
        Some(String::from_utf8_lossy(&list).split_whitespace().map(String::from).collect())
    }
}

impl NewPair<'_> {
    /// Saves it as the first free `PREFIX-N`, unless it is there already, and returns its `.in`.
    pub fn add(self, folder: &Path, prefix: &str) -> Result<PathBuf> {
        let holds = |path: &Path, content| fs::read(path).ok().as_deref() == content;
        let existing = in_folder(folder)?.pairs;
        let only_for = |origin: Option<&Origin>| origin.and_then(Origin::only_for);
        let is_same = |old: &&Pair| {
            holds(&old.input, Some(self.input))
                && holds(&old.answer, self.answer)
                && old.origin().is_ok_and(|it| only_for(it.as_ref()) == only_for(self.origin))
        };
        if let Some(same) = existing.iter().find(is_same) {
            if let (Some(old), Some(new)) = (same.judges(), self.judges) {
                let all = chain!(old.iter().map(String::as_str), new.iter().copied());
                files::generate(&same.input.with_extension(JUDGES), lines(all))?;
            }
            return Ok(same.input.clone());
        }
        let is_free = |name: &String| {
            existing.iter().all(|pair| pair.name != *name)
                && [JUDGES, ORIGIN].iter().all(|it| !folder.join(format!("{name}.{it}")).exists())
        };
        let free = (1..).map(|number| format!("{prefix}-{number}")).find(is_free);
        self.create(folder, &free.unwrap_or_default())
    }

    /// Saves it under a name that must be free, and returns its `.in`.
    pub fn create(self, folder: &Path, name: &str) -> Result<PathBuf> {
        let path = folder.join(format!("{name}.in"));
        let judges = self.judges.map(|judges| lines(judges.iter().copied()));
        let origin = self.origin.map(toml::to_string).transpose()?;
        // The input comes last, since it is what makes the others a pair.
        let parts = [
            (JUDGES, judges.as_ref().map(String::as_bytes)),
            (ORIGIN, origin.as_ref().map(String::as_bytes)),
            ("out", self.answer),
            ("in", Some(self.input)),
        ];
        let parts =
            parts.map(|(extension, content)| Some((path.with_extension(extension), content?)));
        uninterrupted(|| files::create_all(parts.into_iter().flatten()))
            .with_context(|| files::cannot_write(&path))?;
        Ok(path)
    }
}

fn lines<'a>(judges: impl Iterator<Item = &'a str>) -> String {
    judges.unique().map(|judge| format!("{judge}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAIR: NewPair =
        NewPair { input: b"one", answer: Some(b"answer"), judges: None, origin: None };

    #[test]
    fn adding_never_overwrites_even_half_a_pair_and_never_repeats() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("stress-1.out"), "mine").unwrap();
        let name = |input| NewPair { input, ..PAIR }.add(folder.path(), "stress").unwrap();
        assert!(name(b"one").ends_with("stress-2.in"));
        assert!(name(b"two").ends_with("stress-3.in"));
        assert!(name(b"one").ends_with("stress-2.in"));
        assert_eq!(fs::read(folder.path().join("stress-1.out")).unwrap(), b"mine");
    }

    #[test]
    fn a_pair_that_cannot_be_saved_leaves_no_part_of_itself() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.in"), "mine").unwrap();
        NewPair { judges: Some(&["uva"]), ..PAIR }.create(folder.path(), "a").unwrap_err();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        assert_eq!(fs::read(folder.path().join("a.in")).unwrap(), b"mine");
    }

    #[test]
    fn a_pair_that_is_found_for_a_second_judge_is_for_both() {
        let folder = tempfile::tempdir().unwrap();
        for judge in ["uva", "poj", "uva"] {
            NewPair { judges: Some(&[judge]), ..PAIR }.add(folder.path(), "stress").unwrap();
        }
        let found = in_folder(folder.path()).unwrap();
        assert_eq!(found.pairs.iter().flat_map(Pair::judges).collect_vec(), [["uva", "poj"]]);
    }
}
