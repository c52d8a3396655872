//! Inlines `mod x;` and the `include` macros, and applies `cfg`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::cfg::Condition;
use super::file::read;
use crate::syntax::{Attribute, Edits, Item, ItemKind, Kind, Token, attributes, parse, span};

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

/// Deeper than this, a file is taken to include itself.
const MAX_NESTING: usize = 32;

/// How to read one crate.
pub struct Settings<'a> {
    pub features: &'a BTreeSet<String>,
    /// The variables that cargo sets for `env!`.
    pub environment: &'a BTreeMap<&'static str, String>,
    /// A library loses its docs and inert attributes; the user's own code keeps them.
    pub is_library: bool,
}

/// The crate whose root file is `root`, as one text.
pub fn flatten(root: &Path, settings: &Settings) -> Result<String> {
    flatten_file(root, folder_of(root), settings, 0)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn flatten_file(path: &Path, modules: &Path, settings: &Settings, depth: usize) -> Result<String> {
    ensure!(depth < MAX_NESTING, "{} includes itself", path.display());
    let source = read(path)?;
    let tokens = parse(&source).with_context(|| format!("in {}", path.display()))?;
    let edits = Edits::new(&source);
    let mut file = File { path, source: &source, settings, depth, edits };
    let place = Place { modules, paths: folder_of(path), within: Within::Code };
    file.walk(&tokens, place)?;
    Ok(file.edits.apply())
}

/// Inside a macro, what looks like an item may be anything, so less can be removed.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    MacroRules,
    MacroCall,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    /// The folder in which `mod x;` looks for `x.rs`.
    modules: &'a Path,
    /// The folder that a `#[path]` is relative to.
    paths: &'a Path,
    within: Within,
}

struct File<'a> {
    path: &'a Path,
    source: &'a str,
    settings: &'a Settings<'a>,
    depth: usize,
    edits: Edits<'a>,
}

impl File<'_> {
    fn walk<'t>(&mut self, mut tokens: &'t [Token<'t>], place: Place) -> Result<()> {
        while !tokens.is_empty() {
            let (attributes, rest) = attributes(tokens);
            let is_inner = attributes.first().is_some_and(|first| first.is_inner);
            if place.within == Within::Code
                && attributes.iter().any(|attribute| self.disables(attribute))
                && let Some(length) =
                    if is_inner { Some(rest.len()) } else { statement_length(rest) }
            {
                let (disabled, after) = tokens.split_at(tokens.len() - rest.len() + length);
                self.edits.remove_with_comments(disabled);
                tokens = after;
                continue;
            }
            for attribute in &attributes {
                self.rewrite_attribute(attribute, place.within);
            }
            let length = if is_inner { 0 } else { self.step(rest, &attributes, place)? };
            tokens = &rest[length..];
        }
        Ok(())
    }

    /// Handles what stands at the front of `tokens`, and says how many tokens that was.
    fn step(&mut self, tokens: &[Token], attributes: &[Attribute], place: Place) -> Result<usize> {
        let Some(first) = tokens.first() else { return Ok(0) };
        if matches!(first.text, "pub" | "mod")
            && let Some(item) = Item::parse(tokens).filter(|item| item.kind == ItemKind::Module)
        {
            self.module(&item, attributes, place)?;
            return Ok(item.tokens.len());
        }
        let (group, within, length) = match tokens {
            [keyword, bang, _, body, ..] if keyword.is("macro_rules") && bang.is("!") => {
                (body, Within::MacroRules, 4)
            }
            [name, bang, arguments, ..]
                if bang.is("!") && name.is_path_segment() && arguments.kind == Kind::Group =>
            {
                if let Some((length, text)) = self.expand(tokens)? {
                    self.edits.replace(self.with_std_prefix(span(&tokens[..length])), text);
                    return Ok(length);
                }
                (arguments, Within::MacroCall, 3)
            }
            _ => (first, place.within, 1),
        };
        self.walk(&group.inner, Place { within, ..place })?;
        Ok(length)
    }

    /// Widens the range of a macro call to the `std::` or `core::` in front of it.
    fn with_std_prefix(&self, call: Range<usize>) -> Range<usize> {
        let before = &self.source[..call.start];
        let prefixes = ["::std::", "::core::", "std::", "core::"];
        let before = prefixes.iter().find_map(|prefix| before.strip_suffix(prefix));
        before.map_or(call.start, str::len)..call.end
    }

    fn condition(&self, predicate: &[Token]) -> Condition {
        Condition::of(predicate, self.source, self.settings.features)
    }

    fn disables(&self, attribute: &Attribute) -> bool {
        matches!(attribute.content, [name, predicate]
            if name.is("cfg") && self.condition(&predicate.inner) == Condition::Known(false))
    }

    fn rewrite_attribute(&mut self, attribute: &Attribute, within: Within) {
        // A macro may insist on the attributes that it is given, docs included.
        if attribute.content.is_empty() {
            if self.settings.is_library && within != Within::MacroCall {
                self.edits.remove(attribute.tokens);
            }
            return;
        }
        let contents = self.resolve(attribute.content, attribute.is_inner, within);
        if contents.is_empty() {
            self.edits.remove(attribute.tokens);
        } else if contents != [self.edits.text(attribute.content)] {
            let mark = if attribute.is_inner { "#!" } else { "#" };
            let each: Vec<_> = contents.iter().map(|one| format!("{mark}[{one}]")).collect();
            self.edits.replace(span(attribute.tokens), each.join(" "));
        }
    }

    /// What one attribute's content comes to: nothing, itself, or several for a `cfg_attr`.
    fn resolve(&self, content: &[Token], is_inner: bool, within: Within) -> Vec<String> {
        let [name, rest @ ..] = content else { return Vec::new() };
        let in_code = within == Within::Code;
        match (name.text, rest) {
            ("cfg", [predicate]) => match self.condition(&predicate.inner) {
                Condition::Known(true) if in_code => Vec::new(),
                condition => vec![format!("cfg({})", condition.text())],
            },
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
            _ if self.settings.is_library
                && in_code
                && (is_inner || INERT.contains(&name.text)) =>
            {
                Vec::new()
            }
            _ => vec![self.edits.text(content).to_owned()],
        }
    }

    /// Splits the arguments of a `cfg_attr` into its condition and its attributes.
    fn conditional<'t>(&self, list: &'t Token<'t>) -> (Condition, Vec<&'t [Token<'t>]>) {
        let mut parts = list.inner.split(|token| token.is(","));
        (self.condition(parts.next().unwrap_or_default()), parts.collect())
    }

    /// The value of a `#[path]`, also from within a `cfg_attr` that applies.
    fn path_attribute(&self, content: &[Token]) -> Option<String> {
        match content {
            [name, _, value] if name.is("path") => value.string(),
            [name, list] if name.is("cfg_attr") => match self.conditional(list) {
                (Condition::Known(true), parts) => {
                    parts.iter().find_map(|part| self.path_attribute(part))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn module(&mut self, item: &Item, attributes: &[Attribute], place: Place) -> Result<()> {
        let name = item.head[0].name();
        let chosen = attributes.iter().find_map(|one| self.path_attribute(one.content));
        let chosen = chosen.map(|path| place.paths.join(path));
        let folder = place.modules.join(name);
        if item.body.is_some() {
            let folder = &chosen.unwrap_or(folder);
            return self.walk(item.contents(), Place { modules: folder, paths: folder, ..place });
        }
        let (file, folder) = match chosen {
            Some(file) => (file.clone(), folder_of(&file).to_owned()),
            None if folder.join("mod.rs").exists() => (folder.join("mod.rs"), folder),
            None => (place.modules.join(format!("{name}.rs")), folder),
        };
        // A module for another platform, or one that a macro only talks about, need not exist.
        let is_gated = attributes.iter().any(|one| one.name().starts_with("cfg"));
        if (is_gated || place.within != Within::Code) && !file.exists() {
            return Ok(());
        }
        let text = flatten_file(&file, &folder, self.settings, self.depth + 1)?;
        let semicolon = &item.tokens[item.tokens.len() - 1];
        self.edits.replace(semicolon.range(), format!(" {{\n{}\n}}", text.trim_end()));
        Ok(())
    }

    /// Expands a built-in macro that depends on the build: how many tokens go, and what comes.
    fn expand(&self, tokens: &[Token]) -> Result<Option<(usize, String)>> {
        let (name, arguments) = (tokens[0].text, &tokens[2].inner);
        let text = match name {
            "cfg" => Some(match self.condition(arguments) {
                Condition::Known(value) => value.to_string(),
                Condition::Open(open) => format!("cfg!({open})"),
            }),
            // The manifest's folder is a local path, fit only for finding files.
            "env" if !tokens[2].text.contains("CARGO_MANIFEST_DIR") => {
                self.constant(&tokens[..3]).map(|value| format!("{value:?}"))
            }
            "include_str" => self
                .included(arguments)
                .and_then(|file| Some(format!("{:?}", std::fs::read_to_string(file).ok()?))),
            "include_bytes" => self.included(arguments).and_then(|file| {
                Some(format!("b\"{}\"", std::fs::read(file).ok()?.escape_ascii()))
            }),
            "include" => {
                return self
                    .included(arguments)
                    .map(|file| self.include(&file, tokens))
                    .transpose();
            }
            _ => None,
        };
        Ok(text.map(|text| (3, text)))
    }

    fn include(&self, file: &Path, call: &[Token]) -> Result<(usize, String)> {
        let text = flatten_file(file, folder_of(file), self.settings, self.depth + 1)?;
        let tokens = parse(&text)?;
        if tokens.is_empty() || Item::parse(&tokens).is_some() {
            let semicolon = call.get(3).is_some_and(|token| token.is(";"));
            return Ok((3 + usize::from(semicolon), text));
        }
        // Parentheses keep an expression whole, but around a single token they draw a warning.
        Ok((3, if tokens.len() == 1 { text } else { format!("({text}\n)") }))
    }

    fn included(&self, arguments: &[Token]) -> Option<PathBuf> {
        let file = folder_of(self.path).join(self.constant(arguments)?);
        file.is_file().then_some(file)
    }

    /// The value of a string made of literals, `concat!` and `env!`.
    fn constant(&self, tokens: &[Token]) -> Option<String> {
        match tokens {
            [tokens @ .., comma] if comma.is(",") => self.constant(tokens),
            [literal] => literal.string(),
            [name, _, list] if name.is("env") => {
                self.settings.environment.get(list.inner.first()?.string()?.as_str()).cloned()
            }
            [name, _, list] if name.is("concat") => {
                let parts = list.inner.split_inclusive(|token| token.is(","));
                parts.map(|part| self.constant(part)).collect()
            }
            _ => None,
        }
    }
}

/// The length of the item or statement at the front of `tokens`. Anything else under a false
/// condition, such as a field or a match arm, stays behind a `#[cfg(any())]`.
fn statement_length(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [first, ..] if first.is("let") => Some(tokens.iter().position(|token| token.is(";"))? + 1),
        [block, rest @ ..] if block.opens('{') => {
            let goes_on = rest.first().is_some_and(|next| matches!(next.text, "," | "." | "?"));
            (!goes_on).then_some(1)
        }
        _ => Item::parse(tokens).map(|item| item.tokens.len()).or_else(|| {
            // A list has no `;`, and a statement with a block may end without one.
            let end = tokens.iter().position(|token| token.is(";") || token.opens('{'))?;
            tokens[end].is(";").then_some(end + 1)
        }),
    }
}
