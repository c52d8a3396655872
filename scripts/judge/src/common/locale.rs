//! Whether the user reads Chinese.

use std::sync::LazyLock;

static IS_CHINESE: LazyLock<bool> = LazyLock::new(|| {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    // The unit tests read English, whoever runs them.
    !cfg!(test) && locale.is_some_and(|locale| locale.split(['_', '.', '-']).next() == Some("zh"))
});

/// The one of the two that is in the user's language.
pub fn either<T>(english: T, chinese: T) -> T {
    if *IS_CHINESE { chinese } else { english }
}

/// As `format!`, with an English and a Chinese text.
macro_rules! say {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::common::locale::either(format!($english), format!($chinese))
    };
}
pub(crate) use say;
