//! How reports look. `anstream` drops the colours off a terminal and under NO_COLOR.

use crate::common::messages::NOTICE;
use crate::common::text;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde::Serialize;
use std::fmt;
use std::ops::Add;

pub use crate::common::messages::BAD;
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const TITLE: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn colour_of(passed: bool) -> Style {
    if passed { GOOD } else { BAD }
}

/// Says why a problem could not be worked on, under its name.
pub fn print_error(name: &str, error: &str) {
    let (name, error) = (text::printable(name), text::indented(error, 4));
    anstream::println!("{TITLE}{name}{TITLE:#}\n  {BAD}error:{BAD:#} {}", error.trim_start());
}

pub fn print_hints(hints: impl IntoIterator<Item = &'static str>) {
    for hint in hints.into_iter().unique() {
        anstream::println!("  {NOTICE}hint:{NOTICE:#} {hint}");
    }
}

/// What a compiler said of the program.
pub fn print_warnings(warnings: &[String]) {
    for warning in warnings {
        anstream::println!("  {NOTICE}warning:{NOTICE:#} {warning}");
    }
}

/// It prints as the closing line of a report.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
}

impl Score {
    pub fn of_one(passed: bool) -> Self {
        Score { passed: passed.into(), failed: (!passed).into() }
    }

    pub fn is_clean(self) -> bool {
        self.failed == 0
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { passed: self.passed + other.passed, failed: self.failed + other.failed }
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), Score::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Score { passed, failed }, colour) = (self, colour_of(self.is_clean()));
        write!(formatter, "{colour}{passed} passed, {failed} failed{colour:#}")
    }
}
