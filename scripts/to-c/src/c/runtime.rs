//! Picks the pieces of `runtime.c` and `heap.c` that a program uses.

use std::collections::HashSet;

const RUNTIME: &str = include_str!("runtime.c");
const HEAP: &str = include_str!("heap.c");

/// The runtime's own names, which a file gets in short.
const LONG_NAMES: &str = "annex any16 any32 any64 array_end before bits block_for bytes ceiling \
    check_output class_of deeper dirty failed filled fits head heap_end highest host_allocate \
    host_allocate_zeros host_exit host_flush host_free host_read host_resize host_write is_last keep \
    lists lowest next pages release room size size_of stack_top tries unlist used wipe zeros";

/// Each piece's names and code.
fn pieces(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("\n\n").filter_map(|piece| {
        let (comment, code) = piece.split_once("*/\n")?;
        let (names, _) = comment.strip_prefix("/*")?.split_once(':')?;
        Some((names, code.trim_end()))
    })
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character| !is_in_word(character))
}

/// Puts code on one line, without its comments and with blanks only between words.
fn squeeze(code: &str) -> String {
    let parts = code.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest));
    let mut line = String::new();
    for token in parts.flat_map(str::split_whitespace) {
        if line.ends_with(is_in_word) && token.starts_with(is_in_word) {
            line.push(' ');
        }
        line += token;
    }
    line
}

/// The C that must come before `code`.
pub fn needed_by(code: &str, allows_pragma: bool) -> String {
    let heap: Vec<_> = pieces(HEAP).map(|(names, code)| (names, squeeze(code))).collect();
    let heap = heap.iter().map(|(names, code)| (*names, code.as_str()));
    let mut used: HashSet<_> = words(code).collect();
    let mut needed = Vec::new();
    for (names, piece) in pieces(RUNTIME).chain(heap).collect::<Vec<_>>().into_iter().rev() {
        let is_allowed = allows_pragma || !piece.contains("#pragma");
        if is_allowed && names.split_whitespace().any(|name| used.contains(name)) {
            used.extend(words(piece));
            needed.push(piece);
        }
    }
    needed.iter().rev().flat_map(|piece| [piece, "\n"]).collect()
}

/// Each of the long names becomes a letter and `_`, as no other name is.
pub fn with_short_names(code: &str) -> String {
    code.split_inclusive(|character| !is_in_word(character)).map(shortened).collect()
}

/// `part` is a word and the character after it.
fn shortened(part: &str) -> String {
    let word = part.trim_end_matches(|character| !is_in_word(character));
    let mut names = LONG_NAMES.split(' ').zip(('a'..='z').chain('A'..='Z'));
    match names.find(|(name, _)| *name == word) {
        Some((_, letter)) => format!("{letter}_{}", &part[word.len()..]),
        None => part.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_brings_what_it_uses_and_no_more() {
        let runtime = needed_by("int main(void){E(1)}", true);
        assert!(runtime.find("void T(").unwrap() < runtime.find("#define E(").unwrap());
        assert!(!runtime.contains("math.h") && !runtime.contains("/*"));
    }

    #[test]
    fn a_judge_that_bans_pragmas_gets_all_the_rest() {
        let [with, without] = [true, false].map(|allowed| needed_by("as64(x)", allowed));
        assert!(with.contains("#pragma") && !without.contains("#pragma"));
        assert!(without.contains("double as64("));
    }
}
