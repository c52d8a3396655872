//! Guesses what a macro call declares by reading the macro, without expanding it.

use std::collections::{BTreeSet, HashMap};

use crate::link::private_name;
use crate::syntax::{Item, Kind, Token, imports, visit_groups};

/// What each rule of each `macro_rules!` expands to, by the macro's name.
pub type Expansions<'a> = HashMap<&'a str, Vec<&'a [Token<'a>]>>;

/// The declarations that a macro call appears to make.
#[derive(Default)]
pub struct Generated<'a> {
    /// The names of its types, functions and so on.
    pub names: BTreeSet<&'a str>,
    /// For each impl, what stands between `impl` and the body.
    pub impls: Vec<&'a [Token<'a>]>,
}

impl<'a> Generated<'a> {
    pub fn by(call: &Item<'a>, macros: &Expansions<'a>) -> Self {
        let mut reader =
            Reader { macros, arguments: Vec::new(), seen: Vec::new(), found: Generated::default() };
        visit_groups(call.contents(), &mut |tokens| {
            reader.arguments.extend(tokens.iter().filter(|token| token.is_word()).map(Token::name));
        });
        reader.read(call.contents());
        if let Some(name) = call.head.last() {
            reader.read_macro(name.name());
        }
        reader.found
    }
}

struct Reader<'r, 'a> {
    macros: &'r Expansions<'a>,
    /// The words that the call passes in.
    arguments: Vec<&'a str>,
    seen: Vec<&'a str>,
    found: Generated<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn read_macro(&mut self, name: &str) {
        for name in [name, &private_name(name)] {
            if let Some((name, rules)) = self.macros.get_key_value(name)
                && !self.seen.contains(name)
            {
                self.seen.push(name);
                rules.iter().for_each(|rule| self.read(rule));
            }
        }
    }

    fn read(&mut self, mut tokens: &'a [Token<'a>]) {
        while let [first, rest @ ..] = tokens {
            let until =
                |is_end: fn(&Token) -> bool| rest.iter().position(is_end).unwrap_or(rest.len());
            let mut skipped = 0;
            match first.text {
                "impl" => {
                    skipped = until(|token| token.opens('{'));
                    self.found.impls.push(&rest[..skipped]);
                    skipped += 1;
                }
                "use" => {
                    skipped = until(|token| token.is(";"));
                    let leaves = imports(&rest[..skipped]);
                    self.found.names.extend(leaves.iter().filter_map(|leaf| leaf.name()));
                }
                "struct" | "enum" | "union" | "trait" | "type" | "fn" | "mod" | "const"
                | "static" => {
                    let is_lowercase = matches!(first.text, "fn" | "mod");
                    if self.declare(rest, is_lowercase) {
                        skipped = until(|token| token.is(";") || token.opens('{')) + 1;
                    }
                }
                _ if first.kind == Kind::Group => self.read(&first.inner),
                _ if rest.first().is_some_and(|next| next.is("!")) => self.read_macro(first.name()),
                _ => {}
            }
            tokens = rest.get(skipped..).unwrap_or_default();
        }
    }

    /// Notes the name at the front of `tokens`, if there is one.
    fn declare(&mut self, tokens: &'a [Token<'a>], is_lowercase: bool) -> bool {
        match tokens.iter().find(|token| !matches!(token.text, "mut" | "ref")) {
            // Any argument may end up here; naming conventions rule some out.
            Some(dollar) if dollar.is("$") => {
                let fits = |word: &&&str| word.starts_with(char::is_uppercase) != is_lowercase;
                self.found.names.extend(self.arguments.iter().filter(fits));
            }
            Some(name) if name.is_word() && !matches!(name.text, "fn" | "unsafe") => {
                self.found.names.insert(name.name());
            }
            _ => return false,
        }
        true
    }
}
