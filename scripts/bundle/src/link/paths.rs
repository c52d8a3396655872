//! Rewrites the tokens whose meaning depends on the crate or the edition that they stand in.

use std::collections::BTreeMap;

use super::placement::Placement;
use crate::syntax::{Edits, Kind, Token};

const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

/// Rewrites one crate. `macro_paths` gives the prefix for each macro that must be called by path.
pub fn rewrite(
    tokens: &[Token],
    placement: &Placement,
    macro_paths: &BTreeMap<&str, String>,
    edits: &mut Edits,
) {
    Rewriter { placement, macro_paths, edits }.walk(tokens, false);
}

struct Rewriter<'r, 'a> {
    placement: &'r Placement<'r>,
    macro_paths: &'r BTreeMap<&'r str, String>,
    edits: &'r mut Edits<'a>,
}

impl Rewriter<'_, '_> {
    fn walk(&mut self, tokens: &[Token], in_macro_rules: bool) {
        for (at, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            match token.kind {
                // What was private to a library stays out of the user's glob imports. A macro's
                // `pub(crate)` belongs to whoever calls it.
                Kind::Group
                    if token.is("(crate)")
                        && ends_with(before, "pub")
                        && !in_macro_rules
                        && self.placement.is_library() =>
                {
                    self.edits.replace(token.range(), format!("(in {})", self.placement.home));
                }
                Kind::Group => {
                    let is_definition = at >= 3 && tokens[at - 3].is("macro_rules");
                    self.walk(&token.inner, in_macro_rules || is_definition);
                }
                Kind::Word => {
                    if let Some(text) = self.word(before, token, after) {
                        self.edits.replace(token.range(), text);
                    }
                }
                _ if token.is("::") => self.absolute_path(before, token, after),
                _ => {}
            }
        }
    }

    fn word(&self, before: &[Token], word: &Token, after: &[Token]) -> Option<String> {
        let Placement { home, edition, .. } = *self.placement;
        let next = after.first().map_or("", |next| next.text);
        match word.text {
            "crate" if ends_with(before, "$") || matches!(next, "::" | "as") => {
                Some(home.to_owned())
            }
            // A keyword from edition 2024 on. The raw form is the same name in every edition.
            "gen" if edition < "2024" => Some("r#gen".to_owned()),
            // Edition 2021 lets `$name:pat` swallow a `|` as well.
            "pat" if edition < "2021" && is_fragment_kind(before) => Some("pat_param".to_owned()),
            name if next == "!" && after.get(1)?.kind == Kind::Group => {
                let is_bare = !ends_with(before, "::") && !ends_with(before, "$");
                Some(format!("{}::{name}", self.macro_paths.get(name).filter(|_| is_bare)?))
            }
            name if ends_with(before, "use") && self.starts_at_root(name) => {
                Some(format!("{home}::{name}"))
            }
            _ => None,
        }
    }

    /// In edition 2015, imports and paths after a `::` start at the crate's root.
    fn starts_at_root(&self, name: &str) -> bool {
        self.placement.edition == "2015"
            && !matches!(name, "crate" | "self" | "super")
            && !STANDARD_CRATES.contains(&name)
            && !self.placement.externs.contains_key(name)
    }

    /// Rewrites `::name` at the start of a path.
    fn absolute_path(&mut self, before: &[Token], colons: &Token, after: &[Token]) {
        let Some(name) = after.first().filter(|name| name.is_word()) else { return };
        let after_angle = ends_with(before, ">");
        let continues_a_path = match before {
            [.., dollar, _] if dollar.is("$") => true,
            // `<T>::name` or `impl<T> ::name::Trait`: only the second goes on.
            _ if after_angle => !after.get(1).is_some_and(|next| next.is("::")),
            _ => before.last().is_some_and(Token::is_path_segment),
        };
        let path = match self.placement.externs.get(name.text) {
            _ if continues_a_path => return,
            Some(path) => path.clone(),
            None if !after_angle && self.starts_at_root(name.text) => {
                format!("{}::{}", self.placement.home, name.text)
            }
            None => return,
        };
        let gap = if ends_with(before, "use") && colons.lead == colons.start { " " } else { "" };
        self.edits.replace(colons.start..name.end(), format!("{gap}{path}"));
    }
}

/// Whether what follows `before` is the `kind` of a macro's `$name:kind`.
fn is_fragment_kind(before: &[Token]) -> bool {
    matches!(before, [.., dollar, _, colon] if dollar.is("$") && colon.is(":"))
}

fn ends_with(tokens: &[Token], text: &str) -> bool {
    tokens.last().is_some_and(|last| last.is(text))
}
