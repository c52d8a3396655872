//! Warnings and errors. `anstream` drops their colours off a terminal and under NO_COLOR.

use super::locale::{either, say};
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use std::fmt::{self, Display};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

pub fn warn(message: impl Display) {
    anstream::eprintln!("{} {message}", warning_label());
}

/// Says what the tool is about to do, where that takes long or changes something outside it.
pub fn announce(step: &str) {
    anstream::eprintln!("{NOTICE}{}{NOTICE:#} {step}", either("note:", "注意："));
}

pub fn error(error: &anyhow::Error) {
    anstream::eprintln!("{} {error:#}", error_label());
}

pub fn warning_label() -> String {
    format!("{NOTICE}{}{NOTICE:#}", either("warning:", "警告："))
}

pub fn error_label() -> String {
    format!("{BAD}{}{BAD:#}", either("error:", "错误："))
}

/// A usage error ends the tool with status 2, where a failed check ends it with 1.
#[derive(Debug)]
pub struct UsageError(String);

impl Display for UsageError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

pub fn usage_error(message: impl Into<String>) -> anyhow::Error {
    UsageError(message.into()).into()
}

/// Says that there is no such `kind` of thing, and offers the nearest names, or else all.
pub fn unknown(kind: &str, name: &str, known: impl Iterator<Item: AsRef<str>>) -> anyhow::Error {
    let known = known.map(|name| name.as_ref().to_string()).collect_vec();
    let typed = name.to_lowercase();
    let likeness = |other: &str| {
        let is_part = typed.len() > 1 && other.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, other) + f64::from(u8::from(is_part))
    };
    let near = known.iter().filter(|other| likeness(other) >= 0.5);
    let near = near.sorted_by(|a, b| likeness(b).total_cmp(&likeness(a))).take(3).join(", ");
    let all = known.join(", ");
    usage_error(match (near.is_empty(), known.is_empty()) {
        (false, _) => {
            say!("no {kind} {name:?}; the nearest: {near}", "找不到 {name:?}；最接近的有：{near}")
        }
        (true, false) => {
            say!("no {kind} {name:?}; there are: {all}", "找不到 {name:?}；可选的有：{all}")
        }
        (true, true) => {
            say!("no {kind} {name:?}, nor any other", "找不到 {name:?}，也没有别的可选")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::unknown;

    #[test]
    fn typos_and_parts_get_the_nearest_names_and_the_rest_get_all() {
        let message = |name| unknown("problem", name, ["elevator", "uva-532"].iter()).to_string();
        assert!(message("elevatro").ends_with("the nearest: elevator"));
        assert!(message("532").ends_with("the nearest: uva-532"));
        assert!(message("zzz").ends_with("there are: elevator, uva-532"));
    }
}
