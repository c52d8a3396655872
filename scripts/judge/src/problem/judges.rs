//! The table of judges, which is the data in `assets/judges.toml`.

use super::comparison::Comparison;
use crate::common::messages::unknown;
use anyhow::Result;
use serde::Deserialize;
use std::num::NonZeroU32;
use std::sync::LazyLock;

/// What one judge takes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    /// The entry to choose in the judge's list of languages.
    pub pick: String,
    pub language: Language,
    #[serde(default)]
    pub compilers: Compilers,
    /// In bytes.
    pub source_limit: usize,
    /// The limit is remembered or assumed, so exceeding it only earns a warning.
    #[serde(default)]
    pub source_limit_is_unsure: bool,
    /// The memory limit where a problem states none, and the most where it does not list this judge.
    pub usual_memory_mb: Option<NonZeroU32>,
    /// Where it is not as large as the memory limit.
    pub stack_mb: Option<u64>,
    /// The judge's whitespace rule, where it is looser than an exact comparison.
    pub compare: Option<Comparison>,
    /// Programs read `NAME.in` and write `NAME.out`.
    #[serde(default)]
    pub uses_files: bool,
    /// Where to submit. `{id}` stands for the problem's id.
    submit: String,
    /// Patterns for a problem's address after `https://www.`. Their groups make up its id.
    #[serde(default)]
    pub problem_urls: Vec<String>,
    /// The same for sites that forward to this judge.
    #[serde(default)]
    pub mirror_urls: Vec<String>,
    /// These hold for its own pages only.
    #[serde(default)]
    pub companion: Quirks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum Language {
    Rust(Rust),
    C(C),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rust {
    pub editions: Vec<String>,
    /// For rustc, beside `-O` and the edition.
    pub flags: Vec<String>,
    /// The crates that the judge has, as in a manifest's `[dependencies]`.
    pub crates: toml::Table,
    pub bars_obfuscation: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct C {
    pub flags: Vec<String>,
    pub as_cpp: bool,
    pub bans_pragma: bool,
}

/// How a judge compiles people's own C and C++.
///
/// Judges offer a choice of standards, so each language has a list of flag sets. The first that
/// compiles the file is used.
#[derive(Clone, Debug, Deserialize, Hash)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Compilers {
    pub c: Vec<String>,
    pub cpp: Vec<String>,
    pub defines_online_judge: bool,
    /// `__int64` is a type, and `%I64d` a format.
    pub windows: bool,
}

impl Default for Compilers {
    fn default() -> Self {
        Compilers {
            c: vec!["-O2 -std=gnu17".into(), "-O2 -std=gnu89".into()],
            cpp: vec!["-O2 -std=gnu++20".into(), "-O2 -std=gnu++17".into()],
            defines_online_judge: true,
            windows: false,
        }
    }
}

/// What Competitive Companion gets wrong about a judge.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Quirks {
    /// It sends the limits for Java.
    pub limits_are_doubled: bool,
    /// It sends 65536K as 65.
    pub memory_in_thousands: bool,
    pub memory_is_made_up: bool,
    pub warning: Option<String>,
}

pub fn all() -> &'static [Judge] {
    #[derive(Deserialize)]
    struct Table {
        judge: Vec<Judge>,
    }
    static TABLE: LazyLock<Table> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/judges.toml")).expect("judges.toml is valid")
    });
    &TABLE.judge
}

pub fn named(name: &str) -> Result<&'static Judge> {
    let found = all().iter().find(|judge| judge.name == name);
    found.ok_or_else(|| unknown("judge", name, all().iter().map(|judge| &judge.name)))
}

impl Judge {
    pub fn extension(&self) -> &'static str {
        match self.language {
            Language::Rust(_) => "rs",
            Language::C(C { as_cpp: false, .. }) => "c",
            Language::C(C { as_cpp: true, .. }) => "cpp",
        }
    }

    /// The page for submitting the problem, or the judge's front page if its id is not known.
    pub fn where_to_submit(&self, id: Option<&str>) -> String {
        match id {
            Some(id) => self.submit.replace("{id}", id),
            None if self.submit.contains("{id}") => {
                self.submit.split_inclusive('/').take(3).collect()
            }
            None => self.submit.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_whole_with_an_id_and_without() {
        let poj = named("poj").unwrap();
        assert_eq!(poj.where_to_submit(Some("1324")), "http://poj.org/submit?problem_id=1324");
        assert_eq!(poj.where_to_submit(None), "http://poj.org/");
    }
}
