//! The languages that a program may be in, and how its file tells which.

use crate::common::messages::wrong_call;
use crate::common::text;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
}

/// Each with its name and its files' endings.
const LANGUAGES: [(Language, &str, &[&str]); 4] = [
    (Language::Rust, "Rust", &["rs"]),
    (Language::C, "C", &["c"]),
    (Language::Cpp, "C++", &["cpp", "cc", "cxx", "c++"]),
    (Language::Python, "Python", &["py"]),
];

impl Language {
    /// By the file's ending, in any letter case.
    pub fn of(file: &Path) -> Option<Language> {
        let ending = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|(.., endings)| endings.contains(&&*ending)).map(|row| row.0)
    }

    /// The error for a file that is in none of them.
    pub fn unknown(file: &Path) -> anyhow::Error {
        let mut known =
            LANGUAGES.iter().map(|(_, name, endings)| format!("{name} (.{})", endings.join(", .")));
        wrong_call(format!(
            "{} is in no language that is known; there are: {}",
            text::path(file),
            known.join(", ")
        ))
    }
}
