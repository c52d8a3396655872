//! How reports look. `anstream` drops the colours off a terminal and under NO_COLOR.

use crate::common::locale::say;
use crate::common::messages::{error_label, warning_label};
use crate::common::text;
use crate::judging::Report;
use anstyle::{AnsiColor, Style};
use std::fmt;
use std::ops::Add;

pub use crate::common::messages::BAD;
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const TITLE: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Text is laid out for this width even on a narrower terminal.
const LEAST_COLUMNS: u16 = 20;

pub fn colour_of(passed: bool) -> Style {
    if passed { GOOD } else { BAD }
}

/// The terminal's height. Output that goes elsewhere has no such bound.
pub fn screen_rows() -> usize {
    console::Term::stdout().size_checked().map_or(usize::MAX, |(rows, _)| rows.into())
}

/// The terminal's width, or `None` if the output goes elsewhere.
pub fn screen_columns() -> Option<usize> {
    console::Term::stdout().size_checked().map(|(_, columns)| columns.max(LEAST_COLUMNS).into())
}

/// Says why a problem could not be worked on, under its name.
pub fn print_error(name: &str, error: &anyhow::Error) {
    let (name, error) = (text::printable(name), text::indented(&format!("{error:#}"), 4));
    anstream::println!("{TITLE}{name}{TITLE:#}\n  {} {}", error_label(), error.trim_start());
}

/// What a compiler said of the program.
pub fn print_warnings(warnings: &[String]) {
    for warning in warnings {
        anstream::println!("  {} {warning}", warning_label());
    }
}

/// It prints as the closing line of a report.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
}

impl Score {
    pub fn of_one(passed: bool) -> Self {
        Score { passed: passed.into(), failed: (!passed).into() }
    }

    /// Each test counts, and so does an error.
    pub fn of_tests(report: &Report) -> Self {
        let cases = report.cases.iter().map(|case| Score::of_one(case.has_passed()));
        cases.chain(report.error.iter().map(|_| Score::of_one(false))).sum()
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
        write!(
            formatter,
            "{colour}{}{colour:#}",
            say!("{passed} passed, {failed} failed", "通过 {passed} 个，未通过 {failed} 个")
        )
    }
}
