//! The languages that a program may be in, and how its file tells which.

use crate::common::messages::{unknown, wrong_call};
use crate::common::text;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Cpp,
    C,
    Java,
    Python,
    Rust,
}

pub struct Facts {
    pub language: Language,
    pub name: &'static str,
    /// The first is the usual one, and is what `IN=` takes.
    pub endings: &'static [&'static str],
    /// What goes before and after a line to make it a comment. ANSI C, as on UVa, has no `//`.
    pub comment: [&'static str; 2],
    /// What a learner's file starts as.
    pub skeleton: &'static str,
    /// In a lesson, a plain program needs this many times the time limit, and at least this memory.
    pub practice: (u64, u64),
    /// The package to install, on Debian or Ubuntu and on macOS.
    pub install: [&'static str; 2],
}

pub const LANGUAGES: [Facts; 5] = [
    Facts {
        language: Language::Cpp,
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.cpp"),
        practice: (1, 0),
        install: ["sudo apt install g++", "xcode-select --install"],
    },
    Facts {
        language: Language::C,
        name: "C",
        endings: &["c"],
        comment: ["/*", "*/"],
        skeleton: include_str!("../../assets/practice/skeleton.c"),
        practice: (1, 0),
        install: ["sudo apt install gcc", "xcode-select --install"],
    },
    Facts {
        language: Language::Java,
        name: "Java",
        endings: &["java"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.java"),
        practice: (5, 512),
        install: ["sudo apt install default-jdk", "brew install --cask temurin"],
    },
    Facts {
        language: Language::Python,
        name: "Python",
        endings: &["py"],
        comment: ["#", ""],
        skeleton: include_str!("../../assets/practice/skeleton.py"),
        practice: (10, 512),
        install: ["sudo apt install python3", "brew install python"],
    },
    Facts {
        language: Language::Rust,
        name: "Rust",
        endings: &["rs"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.rs"),
        practice: (1, 0),
        install: ["rustup default stable", "rustup default stable"],
    },
];

impl Language {
    /// By the file's ending, in any letter case.
    pub fn of(file: &Path) -> Option<Language> {
        let ending = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|row| row.endings.contains(&&*ending)).map(|row| row.language)
    }

    /// By its name or by an ending.
    pub fn named(name: &str) -> Result<Language> {
        let lower = name.to_lowercase();
        let fits =
            |row: &&Facts| row.endings.contains(&&*lower) || row.name.to_lowercase() == lower;
        let known = LANGUAGES.iter().map(|row| row.endings[0]);
        let found = LANGUAGES.iter().find(fits).map(|row| row.language);
        found.ok_or_else(|| unknown("language", name, known))
    }

    pub fn facts(self) -> &'static Facts {
        &LANGUAGES[self as usize]
    }

    /// The error for a file that is in none of them.
    pub fn unknown(file: &Path) -> anyhow::Error {
        let mut known =
            LANGUAGES.iter().map(|row| format!("{} (.{})", row.name, row.endings.join(", .")));
        wrong_call(format!(
            "{} is in no language that is known; there are: {}",
            text::path(file),
            known.join(", ")
        ))
    }

    pub fn how_to_install(self) -> String {
        let Facts { name, install: [debian, macos], .. } = self.facts();
        format!("to install {name}, run `{debian}` on Debian or Ubuntu, or `{macos}` on macOS")
    }
}

#[test]
fn each_language_has_its_own_row() {
    assert!(LANGUAGES.iter().all(|row| row.language.facts().name == row.name));
}
