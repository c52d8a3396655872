//! Picks the pieces of `runtime.c` that a program uses.

use std::collections::HashSet;

const RUNTIME: &str = include_str!("runtime.c");

/// Each piece's names and code.
fn pieces() -> impl Iterator<Item = (&'static str, &'static str)> {
    RUNTIME.split("\n\n").filter_map(|piece| {
        let (comment, code) = piece.split_once("*/\n")?;
        let (names, _) = comment.strip_prefix("/*")?.split_once(':')?;
        Some((names, code.trim_end()))
    })
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_ascii_alphanumeric() && character != '_')
}

/// The C that must come before `code`.
pub fn needed_by(code: &str) -> String {
    let mut used: HashSet<_> = words(code).collect();
    let mut needed = Vec::new();
    for (names, piece) in pieces().collect::<Vec<_>>().into_iter().rev() {
        if names.split_whitespace().any(|name| used.contains(name)) {
            used.extend(words(piece));
            needed.push(piece);
        }
    }
    needed.iter().rev().flat_map(|piece| [piece, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_brings_what_it_uses_and_no_more() {
        let runtime = needed_by("int main(void){E(1)}");
        assert!(runtime.find("void T(").unwrap() < runtime.find("#define E(").unwrap());
        assert!(!runtime.contains("math.h") && !runtime.contains("/*"));
    }
}
