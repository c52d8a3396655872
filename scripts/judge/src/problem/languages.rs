//! The languages that a program may be in, and how its file tells which.

use crate::common::locale::say;
use crate::common::messages::{unknown, usage_error};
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

pub struct LanguageInfo {
    pub language: Language,
    pub name: &'static str,
    /// The first is the usual one, and is what `IN=` takes.
    pub extensions: &'static [&'static str],
    /// What goes before and after a line to make it a comment. ANSI C, as on UVa, has no `//`.
    pub comment: [&'static str; 2],
    /// What a learner's file starts as.
    pub skeleton: &'static str,
    /// In a lesson, a plain program needs this many times the time limit, and at least this memory.
    pub practice: (u64, u64),
    /// The package to install, on Debian or Ubuntu and on macOS.
    pub install: [&'static str; 2],
}

pub const LANGUAGES: [LanguageInfo; 5] = [
    LanguageInfo {
        language: Language::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.cpp"),
        practice: (1, 0),
        install: ["sudo apt install g++", "xcode-select --install"],
    },
    LanguageInfo {
        language: Language::C,
        name: "C",
        extensions: &["c"],
        comment: ["/*", "*/"],
        skeleton: include_str!("../../assets/practice/skeleton.c"),
        practice: (1, 0),
        install: ["sudo apt install gcc", "xcode-select --install"],
    },
    LanguageInfo {
        language: Language::Java,
        name: "Java",
        extensions: &["java"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.java"),
        practice: (5, 512),
        install: ["sudo apt install default-jdk", "brew install --cask temurin"],
    },
    LanguageInfo {
        language: Language::Python,
        name: "Python",
        extensions: &["py"],
        comment: ["#", ""],
        skeleton: include_str!("../../assets/practice/skeleton.py"),
        practice: (10, 512),
        install: ["sudo apt install python3", "brew install python"],
    },
    LanguageInfo {
        language: Language::Rust,
        name: "Rust",
        extensions: &["rs"],
        comment: ["//", ""],
        skeleton: include_str!("../../assets/practice/skeleton.rs"),
        practice: (1, 0),
        install: ["rustup default stable", "rustup default stable"],
    },
];

impl Language {
    /// Tells the language by the file's extension, in any letter case.
    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|row| row.extensions.contains(&&*extension)).map(|row| row.language)
    }

    /// Finds the language that has this name or extension.
    pub fn named(name: &str) -> Result<Language> {
        let lower = name.to_lowercase();
        let fits = |row: &&LanguageInfo| {
            row.extensions.contains(&&*lower) || row.name.to_lowercase() == lower
        };
        let known = LANGUAGES.iter().map(|row| row.extensions[0]);
        let found = LANGUAGES.iter().find(fits).map(|row| row.language);
        found.ok_or_else(|| unknown("language", name, known))
    }

    pub fn info(self) -> &'static LanguageInfo {
        &LANGUAGES[self as usize]
    }

    /// The error for a file that is in none of them.
    pub fn unknown(file: &Path) -> anyhow::Error {
        let mut known =
            LANGUAGES.iter().map(|row| format!("{} (.{})", row.name, row.extensions.join(", .")));
        let (file, known) = (text::path(file), known.join(", "));
        usage_error(say!(
            "{file} is in no language that is known; there are: {known}",
            "无法从扩展名看出 {file} 是什么语言；支持的有：{known}"
        ))
    }

    pub fn how_to_install(self) -> String {
        let LanguageInfo { name, install: [debian, macos], .. } = self.info();
        say!(
            "to install {name}, run `{debian}` on Debian or Ubuntu, or `{macos}` on macOS",
            "安装 {name}：在 Debian 或 Ubuntu 上运行 `{debian}`，在 macOS 上运行 `{macos}`"
        )
    }
}

#[test]
fn each_language_has_its_own_row() {
    assert!(LANGUAGES.iter().all(|row| row.language.info().name == row.name));
}
