//! Finds what a compiler that is older than this machine's would refuse.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::deadline::Deadline;
use crate::rustc;
use crate::syntax::{Kind, Token, parse};
use judge_toolchain::Rustc;

const LET_CHAIN: (&str, u32) = ("a `let` chain", 88);

/// Something in a text that came with a certain Rust 1.x.
#[derive(Debug, PartialEq)]
pub struct Novelty {
    pub offset: usize,
    pub what: String,
    pub minor: u32,
}

/// The 73 of `1.73` or `1.73.0`.
pub fn minor_of(version: &str) -> Option<u32> {
    version.strip_prefix("1.")?.split(['.', '-', ' ']).next()?.parse().ok()
}

/// The items of the standard library in `text` that came after Rust 1.`minor`.
///
/// Only clippy reports the version that each item is marked with.
pub fn newer_items(
    text: &str,
    minor: u32,
    edition: &str,
    externs: &[String],
) -> Result<Vec<Novelty>> {
    const LINT: &str = "clippy::incompatible_msrv";
    let sysroot = Rustc::usual().sysroot()?;
    let clippy = sysroot.join("bin/clippy-driver");
    let clippy = clippy.with_extension(std::env::consts::EXE_EXTENSION);
    ensure!(clippy.exists(), "that needs clippy, which `rustup component add clippy` installs");
    let mut command = Command::new(clippy);
    command.env("CARGO_PKG_RUST_VERSION", format!("1.{minor}"));
    // Clippy prefers a version from a clippy.toml, which it looks for from here upwards.
    command.env("CLIPPY_CONF_DIR", sysroot);
    command.args(["--cap-lints=allow", "--force-warn", LINT, "--cfg=ONLINE_JUDGE"]);
    let (diagnostics, ending) =
        rustc::diagnose(&mut command, text, edition, externs, Deadline::start())?;
    ensure!(ending.succeeded, "clippy does not compile the file");
    let found = diagnostics.iter().filter(|one| one.code.as_ref().is_some_and(|c| c.code == LINT));
    let novelties = found.filter_map(|found| Some((found, rustc::place(found.spans.first()?)?)));
    let novelties = novelties.map(|(found, place)| {
        let since = found.message.rsplit('`').find_map(minor_of);
        let minor = since.with_context(|| format!("clippy names no version: {}", found.message))?;
        let name = text[place.clone()].split(['(', '<', '\n']).next().unwrap_or_default();
        Ok(Novelty {
            offset: place.start,
            what: format!("`{}`", name.trim_end_matches(':')),
            minor,
        })
    });
    novelties.collect()
}

/// The syntax in `text` that came after Rust 1.`minor`, as far as tokens show it.
pub fn newer_syntax(text: &str, minor: u32) -> Result<Vec<Novelty>> {
    let mut found = Vec::new();
    scan(&parse(text)?, &mut found);
    found.retain(|novelty| novelty.minor > minor);
    Ok(found)
}

pub fn has_let_chain(text: &str) -> Result<bool> {
    Ok(newer_syntax(text, 0)?.iter().any(|novelty| novelty.what == LET_CHAIN.0))
}

fn scan(mut tokens: &[Token], found: &mut Vec<Novelty>) {
    while let [first, rest @ ..] = tokens {
        if let Some((what, minor)) = syntax_at(tokens) {
            found.push(Novelty { offset: first.start, what: what.to_owned(), minor });
        }
        tokens = match rest {
            // A macro has a grammar of its own, and `thread_local!` took `const { .. }` early.
            [bang, group, after @ ..]
                if first.is_path_segment() && bang.is("!") && group.kind == Kind::Group =>
            {
                after
            }
            [_, _, _, after @ ..] if first.is("macro_rules") => after,
            _ => rest,
        };
        scan(&first.inner, found);
    }
}

fn syntax_at(tokens: &[Token]) -> Option<(&'static str, u32)> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let opens = |at: usize, bracket| tokens.get(at).is_some_and(|token| token.opens(bracket));
    // What ends the value of a `let` in a condition: a block, an `=>`, or `&&` and more.
    let after_let = || {
        let value = &tokens[tokens.iter().position(|token| token.is("="))? + 1..];
        value.windows(2).skip(1).find_map(|pair| match (pair[0].text, pair[1].text) {
            ("&", "&") | ("=>", _) => Some(pair[0].text),
            _ => pair[0].opens('{').then_some("{"),
        })
    };
    Some(match (text(0), text(1)) {
        (literal, _) if tokens[0].kind == Kind::Literal && literal.starts_with('c') => {
            ("a C string literal", 77)
        }
        ("const", _) if opens(1, '{') => ("a `const` block", 79),
        ("..", end) if end != "=" && matches!(text(2), "=>" | "if") => {
            ("a range pattern without its end", 80)
        }
        ("#", attribute) if attribute.starts_with("[expect(") => ("`#[expect]`", 81),
        ("#", attribute) if attribute.starts_with("[unsafe(") => ("`#[unsafe(..)]`", 82),
        ("&", "raw") if matches!(text(2), "const" | "mut") => ("`&raw`", 82),
        ("unsafe", "extern") if opens(2, '{') || opens(3, '{') => ("`unsafe extern`", 82),
        ("use", "<") => ("`use<..>`", 82),
        ("&", "let") => LET_CHAIN,
        ("if" | "while", "let") if after_let() == Some("&") => LET_CHAIN,
        ("if", "let") if after_let() == Some("=>") => ("an `if let` guard", 95),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newest(code: &str) -> Option<u32> {
        newer_syntax(code, 73).unwrap().iter().map(|novelty| novelty.minor).max()
    }

    #[test]
    fn new_syntax_is_dated() {
        assert_eq!(newest("f(c\"a\")"), Some(77));
        assert_eq!(newest("[const { Vec::new() }; 9]"), Some(79));
        assert_eq!(newest("match a { 0..9 => 1, _ => 2 }"), Some(80));
        assert_eq!(newest("if a && let Some(b) = c {}"), Some(88));
        assert_eq!(newest("while let A { b } = c && b {}"), Some(88));
        assert_eq!(newest("match a { b if let Some(c) = d(b) => 1 }"), Some(95));
        assert_eq!(newer_syntax("f(c\"a\")", 77).unwrap(), []);
    }

    #[test]
    fn old_syntax_that_looks_like_it_is_not() {
        assert_eq!(newest("match a { 0..=9 => if let B { c } = d { 1 } 10.. => 'c' }"), None);
        assert_eq!(newest("if let &&a = &&b { c } else { d } && e"), None);
        assert_eq!(newest("thread_local!(static A: u8 = const { 1 }); m!(0..n => 1)"), None);
        assert_eq!(newest("macro_rules! m { ($a:tt ..b => 1) => {} }"), None);
    }
}
