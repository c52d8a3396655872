//! The table of judges, which is the data in `assets/judges.toml`.

use super::addresses::{IdForm, Page, SubmitRule, without_scheme};
use super::comparison::Comparison;
use crate::common::messages::unknown;
use anyhow::Result;
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::LazyLock;

/// What one judge takes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    /// The entry to choose in the judge's list of languages.
    pub pick: String,
    /// The entry for C, where it takes that as well as Rust.
    pub pick_c: Option<String>,
    pub language: ExportLanguage,
    #[serde(default)]
    pub compilers: Compilers,
    #[serde(default)]
    pub java: Java,
    /// What a slow language gets beyond the problem's limits, by the language's name.
    #[serde(default)]
    pub allowances: BTreeMap<String, Allowance>,
    /// A program may take up to so many times as long there as on a current machine.
    pub slowdown: Option<u64>,
    #[serde(default)]
    pub has_pypy: bool,
    /// The languages of attempts that it does not take, by their names. Rust is exported instead.
    #[serde(default)]
    pub lacks: Vec<String>,
    /// The most bytes that a submitted file may have.
    pub source_limit: usize,
    /// The limit is remembered or assumed, so exceeding it only gives a warning.
    #[serde(default)]
    pub source_limit_is_unsure: bool,
    /// The memory limit that most of its problems have, where that is small.
    pub usual_memory_mb: Option<NonZeroU32>,
    /// The size of the stack, where that is not the memory limit.
    pub stack: Option<Stack>,
    /// The judge's whitespace rule, where it is looser than an exact comparison.
    pub compare: Option<Comparison>,
    /// Although it has no such rule, it is known to take an output without its last newline.
    #[serde(default)]
    pub forgives_last_newline: bool,
    /// Programs read `NAME.in` and write `NAME.out`.
    #[serde(default)]
    pub uses_files: bool,
    /// They do so where the problem names its files.
    #[serde(default)]
    pub may_use_files: bool,
    /// The limits that a problem starts with, if nothing else is known of it.
    #[serde(default)]
    pub new_problem: UsualLimits,
    #[serde(default)]
    pub ids: IdForm,
    /// The address of its front page.
    pub site: String,
    /// Where to submit, by the first rule that fits.
    #[serde(default)]
    pub submit: Vec<SubmitRule>,
    /// The kinds of page that show its problems, on its own site or on one that forwards to it.
    #[serde(default)]
    pub pages: Vec<Page>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum ExportLanguage {
    Rust(Rust),
    C(C),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rust {
    /// The version of its compiler, such as `1.89`, where that is known.
    pub version: Option<String>,
    /// The judge may well have a later one, so code that needs that only gives a warning.
    pub version_is_unsure: bool,
    /// The author picks one of these.
    pub editions: Vec<String>,
    /// The flags for rustc, beside `-O` and the edition.
    pub flags: Vec<String>,
    /// The crates that the judge has, as in a manifest's `[dependencies]`. A loose file may use
    /// them for any judge.
    pub crates: toml::Table,
    pub bars_obfuscation: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct C {
    pub flags: Vec<String>,
    pub as_cpp: bool,
}

/// How a judge compiles people's own C and C++.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Compilers {
    /// The standards that an author may choose from, as for `-std=`. The first that takes the file
    /// is used.
    pub c: Vec<String>,
    pub cpp: Vec<String>,
    /// The major version of its GCC, where that is old enough to matter.
    pub gcc: Option<u32>,
    /// The standards and the version are known, so a file that needs others fails.
    pub are_confirmed: bool,
    /// It has this compiler too, which takes some files that its GCC refuses.
    pub has_msvc_2008: bool,
    pub defines_online_judge: bool,
    /// `long` has 32 bits, `__int64` is a type, `%I64d` is a format, and Unix's names are free.
    pub windows: bool,
    /// Its compilers make 32-bit programs, as `-m32` does.
    pub is_32_bit: bool,
    pub has_atcoder_library: bool,
    pub bans: Vec<Ban>,
}

/// How a judge compiles and runs Java.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Java {
    /// The value of `javac --release`, where that is old enough to matter. None is confirmed.
    pub release: Option<u32>,
    /// The flags for `java`, beside the sizes of the heap and the stack.
    pub flags: Vec<String>,
    pub stack: Option<Stack>,
    pub class: MainClass,
}

/// What a judge asks of the class that has `main`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MainClass {
    /// It is taken to want `Main`, in no package, as most judges do.
    #[default]
    Main,
    /// It is known to want a public class, in no package.
    Public,
    Any,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Stack {
    pub mb: u64,
    /// A program that needs more only gets a warning.
    #[serde(default)]
    pub is_unsure: bool,
}

/// What each of the problem's limits is multiplied by, and what is then added.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Allowance {
    pub time_ms: Option<[u64; 2]>,
    pub memory_mb: Option<[u64; 2]>,
}

/// Something that a judge is known not to compile.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ban {
    /// A regular expression for a line of the file, after the preprocessor.
    pub pattern: String,
    /// The reason, in English and in Chinese.
    pub en: String,
    pub zh: String,
}

impl Default for Compilers {
    fn default() -> Self {
        Compilers {
            c: ["gnu17", "gnu89"].map(String::from).into(),
            cpp: ["gnu++20", "gnu++17"].map(String::from).into(),
            gcc: None,
            are_confirmed: false,
            has_msvc_2008: false,
            defines_online_judge: true,
            windows: false,
            is_32_bit: false,
            has_atcoder_library: false,
            bans: Vec::new(),
        }
    }
}

impl Compilers {
    pub fn has_gcc_before(&self, version: u32) -> bool {
        self.gcc.is_some_and(|own| own < version)
    }

    /// Whether it takes the one `#pragma` that an exported C file may have.
    pub fn allows_pragma(&self) -> bool {
        let forbids = |ban: &Ban| {
            Regex::new(&ban.pattern).is_ok_and(|pattern| pattern.is_match("#pragma GCC target"))
        };
        !self.bans.iter().any(forbids)
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct UsualLimits {
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
}

pub fn all() -> &'static [Judge] {
    static ALL: LazyLock<Vec<Judge>> = LazyLock::new(read_table);
    &ALL
}

fn read_table() -> Vec<Judge> {
    #[derive(Deserialize)]
    struct Table {
        judge: Vec<Judge>,
    }
    let table = toml::from_str::<Table>(include_str!("../../assets/judges.toml"));
    table.expect("judges.toml is valid").judge
}

pub fn named(name: &str) -> Result<&'static Judge> {
    let found = all().iter().find(|judge| judge.name == name);
    found.ok_or_else(|| unknown("judge", name, all().iter().map(|judge| &judge.name)))
}

/// The judge whose problem a web page shows, the kind of page, and the problem's id.
pub fn showing(url: &str, title: &str) -> Option<(&'static Judge, &'static Page, String)> {
    let mut pages = all().iter().flat_map(|judge| judge.pages.iter().map(move |it| (judge, it)));
    pages.find_map(|(judge, page)| {
        Some((judge, page, page.id(&judge.ids, without_scheme(url), title)?))
    })
}

impl Judge {
    /// How it compiles Rust, if it does.
    pub fn rust(&self) -> Option<&Rust> {
        match &self.language {
            ExportLanguage::Rust(rust) => Some(rust),
            ExportLanguage::C(_) => None,
        }
    }

    /// The same judge, with C as the language to export in. `None` if it is not known to take C.
    pub fn taking_c(&self) -> Option<&'static Judge> {
        static ALL: LazyLock<Vec<Judge>> = LazyLock::new(|| {
            let in_c = |judge: Judge| match judge.language {
                ExportLanguage::C(_) => Some(judge),
                ExportLanguage::Rust(_) => {
                    let language =
                        ExportLanguage::C(C { flags: vec!["-O2".into()], as_cpp: false });
                    Some(Judge { pick: judge.pick_c.clone()?, language, ..judge })
                }
            };
            read_table().into_iter().filter_map(in_c).collect()
        });
        ALL.iter().find(|judge| judge.name == self.name)
    }

    pub fn extension(&self) -> &'static str {
        match self.language {
            ExportLanguage::Rust(_) => "rs",
            ExportLanguage::C(C { as_cpp: false, .. }) => "c",
            ExportLanguage::C(C { as_cpp: true, .. }) => "cpp",
        }
    }
}
