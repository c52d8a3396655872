//! Decides what becomes of each attribute.

use super::cfg::Condition;
use super::settings::{Settings, Within};
use crate::syntax::{Attribute, Edits, Kind, Token, span, visit_groups};

/// Attributes that change nothing in a program that already compiles.
const INERT: [&str; 12] = [
    "doc",
    "allow",
    "warn",
    "deny",
    "forbid",
    "expect",
    "must_use",
    "deprecated",
    "rustfmt",
    "clippy",
    "diagnostic",
    "non_exhaustive",
];

const NO_DOC: &str = "doc = \"\"";

/// Reads the attributes in one text.
#[derive(Clone, Copy)]
pub struct Attributes<'a> {
    pub source: &'a str,
    pub settings: &'a Settings,
}

impl Attributes<'_> {
    pub fn condition(&self, predicate: &[Token]) -> Condition {
        Condition::of(predicate, self.source, &self.settings.configuration)
    }

    pub fn disables(&self, attribute: &Attribute) -> bool {
        match attribute.content {
            [name] => name.is("test"),
            [name, predicate] if name.is("cfg") => {
                self.condition(&predicate.inner) == Condition::Known(false)
            }
            _ => false,
        }
    }

    /// The condition of a `#[cfg]` that is left to the judge.
    pub fn undecided(&self, attribute: &Attribute) -> Option<String> {
        match attribute.content {
            [name, predicate] if name.is("cfg") => match self.condition(&predicate.inner) {
                Condition::Open(open) => Some(open),
                Condition::Known(_) => None,
            },
            _ => None,
        }
    }

    pub fn rewrite(&self, attribute: &Attribute, within: Within, edits: &mut Edits) {
        let mark = if attribute.is_inner { "#!" } else { "#" };
        if attribute.content.is_empty() {
            match within {
                _ if !self.settings.is_library => {}
                // A macro may insist on the attributes that it is given, docs included.
                Within::MacroCall => {
                    edits.replace(span(attribute.tokens), format!("{mark}[{NO_DOC}]"))
                }
                _ => edits.remove(attribute.tokens),
            }
            return;
        }
        let contents = self.resolve(attribute.content, attribute.is_inner, within);
        if contents.is_empty() {
            edits.remove(attribute.tokens);
        } else if contents != [&self.source[span(attribute.content)]] {
            let each: Vec<_> = contents.iter().map(|one| format!("{mark}[{one}]")).collect();
            edits.replace(span(attribute.tokens), each.join(" "));
        }
    }

    /// What one attribute's content comes to: nothing, itself, or several for a `cfg_attr`.
    fn resolve(&self, content: &[Token], is_inner: bool, within: Within) -> Vec<String> {
        let [name, rest @ ..] = content else { return Vec::new() };
        let in_code = !within.is_macro();
        match (name.text, rest) {
            // A repetition may hold any number of operands.
            ("cfg", [predicate]) if !predicate.text.contains("$(") => {
                match self.condition(&predicate.inner) {
                    Condition::Known(true) if in_code => Vec::new(),
                    condition => vec![format!("cfg({})", condition.text())],
                }
            }
            ("cfg_attr", [list]) if !list.text.contains('$') => {
                let (condition, parts) = self.conditional(list);
                let parts = parts.iter().flat_map(|part| self.resolve(part, is_inner, within));
                match condition {
                    Condition::Known(false) => Vec::new(),
                    Condition::Known(true) => parts.collect(),
                    Condition::Open(open) => {
                        parts.map(|part| format!("cfg_attr({open}, {part})")).collect()
                    }
                }
            }
            ("path", _) if in_code => Vec::new(),
            // An outer `forbid` would bind the inlined code too, and no `allow` could lift it.
            ("forbid", [lints]) if is_inner && !self.settings.is_library => {
                vec![format!("deny{}", lints.text)]
            }
            ("doc", [_, value, ..]) if in_code && value.kind != Kind::Literal => Vec::new(),
            ("doc", _) if self.source[span(content)].contains("include_str") => {
                vec![NO_DOC.to_owned()]
            }
            ("macro_use", _) => vec![self.source[span(content)].to_owned()],
            _ if self.settings.is_library
                && in_code
                && (is_inner || INERT.contains(&name.text)) =>
            {
                Vec::new()
            }
            _ => vec![self.source[span(content)].to_owned()],
        }
    }

    /// Splits the arguments of a `cfg_attr` into its condition and its attributes.
    fn conditional<'t>(&self, list: &'t Token<'t>) -> (Condition, Vec<&'t [Token<'t>]>) {
        let mut parts = list.inner.split(|token| token.is(","));
        (self.condition(parts.next().unwrap_or_default()), parts.collect())
    }

    /// The value of a `#[path]`, also from within a `cfg_attr` that applies.
    pub fn path(&self, content: &[Token]) -> Option<String> {
        match content {
            [name, _, value] if name.is("path") => value.string(),
            [name, list] if name.is("cfg_attr") => match self.conditional(list) {
                (Condition::Known(true), parts) => parts.iter().find_map(|part| self.path(part)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Decides a condition that a macro is handed to make an attribute of, and gives its length.
    pub fn condition_for_macro(&self, tokens: &[Token], edits: &mut Edits) -> Option<usize> {
        let declared = &self.settings.configuration.declared_features;
        let (predicate, length) = match tokens {
            [name, list, ..] if matches!(name.text, "cfg" | "cfg_attr") && list.opens('(') => {
                (list.inner.split(|token| token.is(",")).next()?, 2)
            }
            [key, equals, value, ..] if key.is("feature") && equals.is("=") => {
                declared.contains(&value.string()?).then_some((&tokens[..3], 3))?
            }
            _ => return None,
        };
        // With a `$`, this may be the macro's own pattern.
        if predicate.is_empty() || edits.text(predicate).contains('$') {
            return None;
        }
        edits.replace(span(predicate), self.condition(predicate).text());
        Some(length)
    }
}

/// The text of a macro's arguments, with doc comments as the attributes that its rules match.
pub fn with_plain_docs(arguments: &[Token], source: &str) -> String {
    let Some(first) = arguments.first() else { return String::new() };
    let mut edits = Edits::new(&source[span(arguments)]);
    visit_groups(arguments, &mut |tokens| {
        for doc in tokens.iter().filter(|token| token.kind == Kind::Doc) {
            let mark = if doc.text[2..].starts_with('!') { "#!" } else { "#" };
            let range = doc.start - first.start..doc.end() - first.start;
            edits.replace(range, format!("{mark}[{NO_DOC}]"));
        }
    });
    edits.apply()
}
