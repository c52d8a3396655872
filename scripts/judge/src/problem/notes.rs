//! `notes.toml`: what each of a problem's tests is about.

use super::definition::Problem;
use crate::common::{files, locale, text};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    en: Option<String>,
    zh: Option<String>,
}

impl Problem {
    /// The note on a test, in the user's language or else in the other.
    pub fn note_on(&self, test: &str) -> Result<Option<String>> {
        let file = self.folder.join("notes.toml");
        if !self.is_in_checkout() || !file.exists() {
            return Ok(None);
        }
        let mut notes: HashMap<String, Note> =
            toml::from_str(&files::read_text(&file)?).with_context(|| text::path(&file))?;
        Ok(notes.remove(test).and_then(|Note { en, zh }| {
            let (wanted, other) = locale::either((&en, &zh), (&zh, &en));
            wanted.clone().or(other.clone())
        }))
    }
}
