//! What a problem's `generate.rs`, `checker.rs`, `split.rs` and `show.rs` need to talk to the `judge` tool.
//!
//! The protocols are plain text, described in `docs/problems.md` and `docs/pictures.md`, so no
//! file has to use this.

#![warn(missing_docs)]

mod board;
mod checker;
mod generator;
mod picture;
mod scene;
mod split;

pub use board::{Board, corridor, rim, staircase};
pub use checker::{Check, checker};
pub use generator::{Draw, WorstCase, counted, generator};
pub use picture::Picture;
pub use scene::{Queue, Scene, cases, chosen_case, chosen_case_or_largest, numbers};
pub use split::split;

/// A row and a column, both from 0.
pub type Cell = (usize, usize);

/// Picks the text in the reader's language.
///
/// That is Chinese if the environment variable `JUDGE_LANGUAGE` is `zh`, and otherwise English.
pub fn either<T>(english: T, chinese: T) -> T {
    match std::env::var("JUDGE_LANGUAGE").as_deref() {
        Ok("zh") => chinese,
        _ => english,
    }
}

/// Works as `format!` does, with an English and a Chinese text, of which [`either`] picks one.
///
/// ```
/// let floor = 3;
/// assert!(judge_aids::say!("floor {floor}", "{floor} 楼").contains('3'));
/// ```
#[macro_export]
macro_rules! say {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::either(format!($english), format!($chinese))
    };
}
