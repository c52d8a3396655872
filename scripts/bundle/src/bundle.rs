//! A program that has been reduced to one text, ready to be written out and asked about.

use anyhow::{Context, Result};

use crate::origins::{Origins, shown};
use crate::refine::Draft;
use crate::render::{self, Minify, Section};
use crate::size::{self, Share};
use crate::versions;
use judge_toolchain::Rustc;

/// A program with what it uses of its libraries. [`Program::reduce`](crate::Program::reduce)
/// makes one.
pub struct Bundle {
    pub(crate) draft: Draft,
    pub(crate) editions: Vec<String>,
    pub(crate) sections: Vec<Section>,
    pub(crate) origins: Origins,
    pub(crate) externs: Vec<String>,
}

/// A place in the source that an older compiler refuses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TooNew {
    /// The file and line, as in `src/main.rs:7`.
    pub place: String,
    /// The item or the syntax.
    pub what: String,
    /// The first version of Rust that has it, as in `1.82`.
    pub since: String,
}

impl Bundle {
    /// The file. The program's own code always stays as typed.
    pub fn text(&self, minify: Minify) -> Result<String> {
        render::render(&self.draft.text, &self.sections, self.draft.denied_lints(), minify)
    }

    /// How much of the file the program and each library that it names take, the largest first.
    pub fn shares(&self) -> Result<Vec<Share>> {
        size::shares(&self.draft.text, &self.sections)
    }

    /// Those of the editions asked for that the file compiles as. There is at least one, and the
    /// program's own comes first.
    pub fn editions(&self) -> &[String] {
        &self.editions
    }

    /// Rewrites a compiler's `message` so that it names the source files and their lines.
    /// `text` is the file that was compiled, and `name` is what the message calls it.
    pub fn trace(&self, message: &str, name: &str, text: &str) -> String {
        self.origins.trace(message, name, text)
    }

    /// What the file uses that a `version` of Rust such as `"1.73"` lacks, each thing once.
    ///
    /// Fails if clippy is not installed, since only it knows the standard library's versions.
    pub fn too_new_for(&self, version: &str) -> Result<Vec<TooNew>> {
        let minor = versions::minor_of(version);
        let minor = minor.with_context(|| format!("{version} is no version of Rust"))?;
        if versions::minor_of(&Rustc::usual().version()?.release).is_some_and(|own| own <= minor) {
            return Ok(Vec::new());
        }
        let text = &self.draft.text;
        let mut found = versions::newer_items(text, minor, &self.editions[0], &self.externs)?;
        found.extend(versions::newer_syntax(text, minor)?);
        found.sort_by_key(|novelty| novelty.offset);
        let mut seen = std::collections::HashSet::new();
        found.retain(|novelty| seen.insert(novelty.what.clone()));
        let described = found.into_iter().map(|novelty| {
            let line = text[..novelty.offset].matches('\n').count() + 1;
            let place = match self.origins.locate(text, line) {
                Some((path, line)) => format!("{}:{line}", shown(path)),
                None => "a library's code".to_owned(),
            };
            TooNew { place, what: novelty.what, since: format!("1.{}", novelty.minor) }
        });
        Ok(described.collect())
    }
}
