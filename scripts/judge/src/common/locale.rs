//! Whether the user reads Chinese.

use std::sync::OnceLock;

static IS_CHINESE: OnceLock<bool> = OnceLock::new();

fn is_chinese() -> bool {
    *IS_CHINESE.get_or_init(|| {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        // The unit tests read English, whoever runs them.
        !cfg!(test) && locale.is_some_and(|it| it.split(['_', '.', '-']).next() == Some("zh"))
    })
}

/// This is for output that a script reads. It must come before the first message.
pub fn use_english() {
    let _ = IS_CHINESE.set(false);
}

/// The one of the two that is in the user's language.
pub fn either<T>(english: T, chinese: T) -> T {
    if is_chinese() { chinese } else { english }
}

/// Works as `format!` does, with an English and a Chinese text.
macro_rules! say {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::common::locale::either(format!($english), format!($chinese))
    };
}
pub(crate) use say;
