//! Joins and wraps words, in English and in Chinese.

use crate::common::locale::either;
use crate::common::text::{counted, grouped};
use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `3 states`, or `3 个状态`.
pub fn amount(count: usize, english: &str, chinese: &str) -> String {
    either(counted(count, english), format!("{} {chinese}", grouped(count)))
}

/// `a, b and c`, where `conjunction` is the English `and`.
pub fn listed(names: &[String], conjunction: &str) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            either(format!("{} {conjunction} {last}", others.join(", ")), names.join("、"))
        }
        _ => names.concat(),
    }
}

/// Joins sentences, and drops the spaces that Chinese does not have.
///
/// So a Chinese sentence can have spaces around a name, which may be a number or a Chinese word.
pub fn paragraph(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let is_wide = |letter: char| letter.width() == Some(2);
    let is_stop = |letter: char| is_wide(letter) && !letter.is_alphanumeric();
    let mut text = String::new();
    for sentence in sentences {
        for word in sentence.as_ref().split(' ').filter(|word| !word.is_empty()) {
            let needs_space =
                text.chars().next_back().zip(word.chars().next()).is_some_and(|(last, next)| {
                    !(is_stop(last) || is_stop(next) || is_wide(last) && is_wide(next))
                });
            text.extend(needs_space.then_some(' '));
            text += word;
        }
    }
    text
}

/// Breaks a text into lines of at most this many columns.
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map_into().collect()
}

/// Joins pieces with spaces into lines of at most this many columns, and breaks no piece.
pub fn packed(pieces: impl IntoIterator<Item = String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + piece.width() < columns => *line += &format!(" {piece}"),
            _ => lines.push(piece),
        }
    }
    lines
}

/// Pads a text on the left. `format!` would count a Chinese character as one column.
pub fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}

#[test]
fn a_paragraph_has_spaces_only_where_its_language_does() {
    let sentences = ["One.", "", "Two.", "3 楼 出队， (1, 2) 入队。", "房间 4 。", "Five."];
    assert_eq!(paragraph(sentences), "One. Two. 3 楼出队，(1, 2) 入队。房间 4。Five.");
}
