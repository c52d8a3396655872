//! `NAME.origin.toml`, which says where a saved counterexample came from.

use super::finding::Pair;
use crate::common::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub(super) const ORIGIN: &str = "origin.toml";

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    /// The program that failed on it. The path is from the folder that `dist/` is in.
    pub program: String,
    /// The file that `--gen` named. Without it, the problem's generator made the input.
    pub generator: Option<String>,
    /// The file that `--ref` named. Without it, the problem's own programs gave the answer.
    pub reference: Option<String>,
}

impl Origin {
    /// Nobody has checked a user's own generator or reference against the statement. So what they
    /// made is a test only of the program that it was made for, which this returns.
    pub fn only_for(&self) -> Option<PathBuf> {
        (self.generator.is_some() || self.reference.is_some()).then(|| self.program.clone().into())
    }
}

impl Pair {
    pub fn origin(&self) -> Result<Option<Origin>> {
        let file = self.input.with_extension(ORIGIN);
        if !file.exists() {
            return Ok(None);
        }
        toml::from_slice(&super::read(&file)?).map(Some).with_context(|| text::path(&file))
    }
}
