//! How things look on the terminal. `anstream` drops the colours anywhere else and under NO_COLOR.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use std::fmt::Display;
use std::path::Path;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const TITLE: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn warn(message: impl Display) {
    anstream::eprintln!("{NOTICE}warning:{NOTICE:#} {message}");
}

pub fn error(error: &anyhow::Error) {
    anstream::eprintln!("{BAD}error:{BAD:#} {error:#}");
}

/// A path as the user would type it from where they are.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    printable(&path.strip_prefix(here).unwrap_or(path).to_string_lossy())
}

/// Someone else's text, with whatever is invisible or could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let shown = |sign: char| match sign {
        '\'' | '"' | '\\' => sign.to_string(),
        _ => sign.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

/// The first lines of a text, each cut short.
pub fn excerpt(text: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let shorten = |line: &str| match line.char_indices().nth(100) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let rest = text.lines().count().checked_sub(most_lines).filter(|&rest| rest > 0);
    let note = rest.map(|rest| format!("... and {rest} more lines"));
    text.lines().take(most_lines).map(shorten).chain(note).join("\n")
}

pub fn indented(text: &str, by: usize) -> String {
    text.lines().map(|line| format!("{:by$}{line}", "")).join("\n")
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// 40000 as `40,000`.
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}
