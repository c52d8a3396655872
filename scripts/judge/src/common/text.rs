//! Paths, numbers and other people's text, made fit to print.

use super::locale::say;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A path as the user would type it from where they are.
pub fn path(path: &Path) -> String {
    printable(&path.strip_prefix(current_folder()).unwrap_or(path).to_string_lossy())
}

/// Shortens the paths that begin a text's lines, as [`path`] does.
pub fn without_current_folder(text: &str) -> String {
    let prefix = current_folder().join("").display().to_string();
    text.lines().map(|line| line.strip_prefix(&prefix).unwrap_or(line)).join("\n")
}

fn current_folder() -> PathBuf {
    std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default()
}

/// Someone else's text, with whatever is invisible or could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

/// Someone else's text, as one word of a command that the user may paste into a shell.
pub fn quoted(text: &str) -> String {
    match text.chars().all(|it| it.is_alphanumeric() || "-_./+".contains(it)) {
        true => text.into(),
        false => format!("'{}'", printable(text).replace('\'', r"'\''")),
    }
}

/// Someone else's text, as the content of an HTML or SVG element.
pub fn markup(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The first lines of a text, each cut short.
pub fn excerpt(text: &[u8], most_lines: usize) -> String {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    let lines = text.split(|&byte| byte == b'\n').take(most_lines);
    let (count, _) = judge_compare::line_around(text, text.len());
    let more = count.checked_sub(most_lines).filter(|&more| more > 0);
    let note = more.map(|more| say!("... and {more} more lines", "……还有 {more} 行"));
    lines.map(shortened).chain(note).join("\n")
}

/// The last lines of a text, such as what a program wrote to stderr before it crashed.
pub fn tail(text: &[u8], most_lines: usize) -> String {
    let tail = &text[text.len().saturating_sub(200 * most_lines)..];
    let lines = String::from_utf8_lossy(tail.trim_ascii()).lines().map(printable).collect_vec();
    lines[lines.len().saturating_sub(most_lines)..].join("\n")
}

fn shortened(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line));
    match line.char_indices().nth(100) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(&line),
    }
}

pub fn ends_in_chinese(text: &str) -> bool {
    text.ends_with(|last| last > '\u{2e80}')
}

/// Whether a name from outside is safe as the name of a file or a package.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    !name.is_empty() && name.chars().all(is_plain)
}

/// `1 pair`, `2 pairs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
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
