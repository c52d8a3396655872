//! Tells from a source's own words which crates it may be using.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::syntax::{Item, ItemKind, Token, imports, items, parse, visit_groups};

/// Every word of the code, comments and strings apart.
pub fn words(source: &str) -> Result<BTreeSet<String>> {
    let tokens = parse(source)?;
    let mut found = BTreeSet::new();
    visit_groups(&tokens, &mut |tokens| {
        found.extend(tokens.iter().filter(|token| token.is_word()).map(Token::name));
    });
    Ok(found.into_iter().map(str::to_owned).collect())
}

/// The name in every `feature = "name"`.
pub fn features(source: &str) -> Result<BTreeSet<String>> {
    let tokens = parse(source)?;
    let mut found = BTreeSet::new();
    visit_groups(&tokens, &mut |tokens| {
        let conditions = tokens.windows(3).filter(|it| it[0].is("feature") && it[1].is("="));
        found.extend(conditions.filter_map(|it| it[2].string()));
    });
    Ok(found)
}

/// Whether the source has a `#[macro_use] extern crate` of this name.
pub fn imports_macros(source: &str, name: &str) -> Result<bool> {
    if !source.contains(&format!("extern crate {name}")) {
        return Ok(false);
    }
    let tokens = parse(source)?;
    let is_it = |item: &Item| item.kind == ItemKind::ExternCrate && item.head[0].is(name);
    Ok(items(&tokens).iter().any(|item| is_it(item) && item.attribute("macro_use").is_some()))
}

/// The names that paths and imports start with, unless the source gives them a meaning itself.
pub fn foreign_roots(source: &str) -> Result<BTreeSet<String>> {
    let tokens = parse(source)?;
    let mut roots = Roots::default();
    roots.read(&tokens);
    let relative = roots.relative.difference(&roots.own);
    Ok(relative.chain(&roots.absolute).map(|&name| name.to_owned()).collect())
}

#[derive(Default)]
struct Roots<'a> {
    /// After `extern crate` or a leading `::`, where only a crate can be meant.
    absolute: BTreeSet<&'a str>,
    relative: BTreeSet<&'a str>,
    /// The modules that the crate's root declares, or imports from the standard library.
    own: BTreeSet<&'a str>,
}

impl<'a> Roots<'a> {
    fn read(&mut self, tokens: &'a [Token<'a>]) {
        for item in items(tokens) {
            match item.kind {
                ItemKind::Module => self.own.extend(item.name.map(Token::name)),
                ItemKind::Use => {
                    let leaves = imports(item.head);
                    let standard = leaves.iter().filter(|leaf| leaf.path.starts_with(&["std"]));
                    self.own.extend(standard.filter_map(|leaf| leaf.name()));
                }
                _ => {}
            }
        }
        self.scan(tokens);
    }

    fn scan(&mut self, tokens: &'a [Token<'a>]) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            at += 1;
            match after {
                [next, ..] if token.is("use") && !next.is("<") => {
                    let Some(item) = Item::parse(&tokens[at - 1..]) else { continue };
                    for leaf in imports(item.head) {
                        match leaf.path[..] {
                            ["", name, ..] => self.absolute.extend([name]),
                            _ => self.relative.extend(leaf.path.first()),
                        }
                    }
                    at += item.tokens.len() - 1;
                }
                [keyword, name, ..] if token.is("extern") && keyword.is("crate") => {
                    self.absolute.insert(name.text);
                }
                [colons, next, ..] if token.is_word() && colons.is("::") && !next.is("<") => {
                    match before {
                        [.., outer, colons] if colons.is("::") && outer.is_path_segment() => false,
                        [.., colons] if colons.is("::") => self.absolute.insert(token.text),
                        _ => self.relative.insert(token.text),
                    };
                }
                _ => self.scan(&token.inner),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roots(source: &str) -> String {
        Vec::from_iter(foreign_roots(source).unwrap()).join(" ")
    }

    #[test]
    fn imports_paths_attributes_and_macro_calls_name_crates() {
        let source = "use {a::*, ::b}; extern crate c; #[d::x] fn f() { m!(e::x()); ::g::x!() }";
        assert_eq!(roots(source), "a b c d e g");
    }

    #[test]
    fn lookalikes_name_none() {
        let source = "use std::{num::Wrapping, ascii}; mod rand {} // regex::Regex
            fn f(num: u8) { rand::x(); ascii::x(); tap::<u8>(\"az::x\"); std::num::x() }";
        assert_eq!(roots(source), "std");
    }
}
