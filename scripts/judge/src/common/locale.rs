//! Whether the user reads English or Chinese.

use super::files;
use anyhow::Result;
use std::path::PathBuf;
use std::sync::{LazyLock, PoisonError, RwLock};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Chinese,
}

/// It is `None` while neither the environment nor the user has said.
static CURRENT: LazyLock<RwLock<Option<Locale>>> = LazyLock::new(|| {
    // The unit tests read English, whoever runs them.
    let stated = of_environment(|name| std::env::var(name).ok().filter(|_| !cfg!(test)));
    let remembered = || Locale::of(std::fs::read_to_string(choice_file()?).ok()?.trim());
    RwLock::new(stated.or_else(|| remembered().filter(|_| !cfg!(test))))
});

impl Locale {
    /// Reads a name such as `zh_CN.UTF-8`.
    fn of(name: &str) -> Option<Self> {
        match name.split(['_', '.', '-', '@']).next()? {
            "en" => Some(Locale::English),
            "zh" => Some(Locale::Chinese),
            _ => None,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Locale::English => "en",
            Locale::Chinese => "zh",
        }
    }
}

/// The variables count in gettext's order. WSL has `C.UTF-8` whatever Windows's language is, so that
/// says nothing.
fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Option<Locale> {
    let preferred = variable("LANGUAGE").unwrap_or_default().split(':').find_map(Locale::of);
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(variable);
    let locale = locales.find(|name| !name.is_empty()).filter(|name| !name.starts_with("C."));
    preferred.or(locale.map(|name| Locale::of(&name).unwrap_or(Locale::English)))
}

fn choice_file() -> Option<PathBuf> {
    let named = judge_toolchain::named_by("XDG_CONFIG_HOME").map(PathBuf::from);
    Some(named.or_else(|| Some(std::env::home_dir()?.join(".config")))?.join("bfs-judge/language"))
}

pub fn current() -> Option<Locale> {
    *CURRENT.read().unwrap_or_else(PoisonError::into_inner)
}

/// Sets the language of all later messages of this process.
pub fn set(locale: Locale) {
    *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Some(locale);
}

/// Sets the language, and keeps it for later commands whose environment names none.
pub fn remember(locale: Locale) -> Result<()> {
    set(locale);
    choice_file().map_or(Ok(()), |file| files::generate(&file, format!("{}\n", locale.code())))
}

/// The one of the two that is in the user's language.
pub fn either<T>(english: T, chinese: T) -> T {
    if current() == Some(Locale::Chinese) { chinese } else { english }
}

/// Works as `format!` does, with an English and a Chinese text.
macro_rules! say {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::common::locale::either(format!($english), format!($chinese))
    };
}
pub(crate) use say;

#[test]
fn language_comes_first_and_wsls_locale_says_nothing() {
    for (variables, expected) in [
        ("LANGUAGE=fr:zh_CN:en LC_ALL=en_US.UTF-8", Some(Locale::Chinese)),
        ("LANGUAGE=en LANG=zh_CN.UTF-8", Some(Locale::English)),
        ("LC_ALL= LC_MESSAGES=zh_TW LANG=C", Some(Locale::Chinese)),
        ("LC_ALL=C LANG=zh_CN.UTF-8", Some(Locale::English)),
        ("LANG=C.UTF-8", None),
    ] {
        let set = |name: &str| {
            variables.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
        };
        assert_eq!(of_environment(|name| set(name).map(String::from)), expected, "{variables}");
    }
}
