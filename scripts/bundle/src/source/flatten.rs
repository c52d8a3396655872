//! Inlines `mod x;` and the `include` macros, applies `cfg`, and may expand a crate's own macros.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};

use super::attributes::{Attributes, with_plain_docs};
use super::cfg::Condition;
use super::file::read;
use super::settings::{Settings, Within};
use crate::expand::{Macro, Scope};
use crate::syntax::{Edits, Item, ItemKind, Kind, Token, attributes, items, parse, span};

/// Deeper than this, a file is taken to include itself.
const MAX_NESTING: usize = 32;

/// Past either of these, macro calls stay as they are.
const MAX_EXPANSION_DEPTH: usize = 64;
const MAX_EXPANDED_BYTES: usize = 4 << 20;

/// Gives the macro that another crate exports under a name.
pub type ForeignMacros<'a> = &'a dyn Fn(&str) -> Option<Rc<Macro>>;

/// Source with its modules inlined.
pub struct Flat {
    pub text: String,
    /// The files that it was made from, each with its own text.
    pub files: Vec<(PathBuf, String)>,
}

/// The crate whose root file is `root`, as one text. With `expand`, the macro calls among its
/// items are expanded.
pub fn flatten(root: &Path, settings: &Settings, expand: Option<ForeignMacros>) -> Result<Flat> {
    let mut reader =
        Reader { settings, expand, macros: Scope::default(), expanded_bytes: 0, files: Vec::new() };
    let folder = folder_of(root);
    let place =
        Place { modules: folder, paths: folder, within: Within::Items, nesting: 0, expansions: 0 };
    let text = reader.file(root, place)?;
    Ok(Flat { text, files: reader.files })
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

#[derive(Clone, Copy)]
struct Place<'a> {
    /// The folder in which `mod x;` looks for `x.rs`.
    modules: &'a Path,
    /// The folder that a `#[path]` is relative to.
    paths: &'a Path,
    within: Within,
    /// How many files are around this one, and how many expansions.
    nesting: usize,
    expansions: usize,
}

/// What carries over from one file of a crate to the next.
struct Reader<'a> {
    settings: &'a Settings,
    expand: Option<ForeignMacros<'a>>,
    macros: Scope,
    expanded_bytes: usize,
    files: Vec<(PathBuf, String)>,
}

impl Reader<'_> {
    fn file(&mut self, path: &Path, place: Place) -> Result<String> {
        ensure!(place.nesting < MAX_NESTING, "{} includes itself", path.display());
        let source = read(path)?;
        self.files.push((path.to_owned(), source.clone()));
        let place = Place { paths: folder_of(path), nesting: place.nesting + 1, ..place };
        self.text(&source, path, place)
    }

    fn text(&mut self, source: &str, path: &Path, place: Place) -> Result<String> {
        let tokens = parse(source).with_context(|| format!("in {}", path.display()))?;
        let attributes = Attributes { source, settings: self.settings };
        let mut file = File { reader: self, path, source, attributes, edits: Edits::new(source) };
        file.walk(&tokens, place)?;
        Ok(file.edits.apply())
    }
}

/// One file, or the expansion of a macro call in it.
struct File<'a, 'r> {
    reader: &'a mut Reader<'r>,
    path: &'a Path,
    source: &'a str,
    attributes: Attributes<'a>,
    edits: Edits<'a>,
}

impl File<'_, '_> {
    fn walk<'t>(&mut self, mut tokens: &'t [Token<'t>], place: Place) -> Result<()> {
        while !tokens.is_empty() {
            let (attributes, rest) = attributes(tokens);
            let is_inner = attributes.first().is_some_and(|first| first.is_inner);
            if !place.within.is_macro()
                && attributes.iter().any(|attribute| self.attributes.disables(attribute))
                && let Some(length) =
                    if is_inner { Some(rest.len()) } else { statement_length(rest) }
            {
                let (disabled, after) = tokens.split_at(tokens.len() - rest.len() + length);
                self.edits.remove_with_comments(disabled);
                tokens = after;
                continue;
            }
            for attribute in &attributes {
                self.attributes.rewrite(attribute, place.within, &mut self.edits);
            }
            let starts_item = place.within == Within::Items
                || rest.first().is_some_and(|first| matches!(first.text, "pub" | "mod"));
            let item = if starts_item && !is_inner { Item::parse(tokens) } else { None };
            tokens = match item {
                _ if is_inner => rest,
                Some(item) if place.within == Within::Items || item.kind == ItemKind::Module => {
                    self.item(&item, place)?;
                    &tokens[item.tokens.len()..]
                }
                _ => &rest[self.step(rest, place)?..],
            };
        }
        Ok(())
    }

    fn item(&mut self, item: &Item, place: Place) -> Result<()> {
        let mark = self.reader.macros.mark();
        let conditions = item.attributes.iter().filter_map(|one| self.attributes.undecided(one));
        let conditions: String = conditions.map(|open| format!("#[cfg({open})] ")).collect();
        let code = Place { within: Within::Code, ..place };
        match item.kind {
            ItemKind::Module => self.module(item, place)?,
            ItemKind::Impl | ItemKind::Trait => {
                self.walk(item.head, code)?;
                self.walk(item.contents(), place)?;
            }
            ItemKind::MacroCall if self.expand_call(item, &conditions, place)? => {}
            // `include!` brings in items here, and an expression anywhere else.
            ItemKind::MacroCall => {
                let mut rest = item.declaration;
                while !rest.is_empty() {
                    rest = &rest[self.step(rest, place)?..];
                }
            }
            _ => self.walk(item.declaration, code)?,
        }
        if let (ItemKind::MacroRules, Some(name), Some(_)) =
            (item.kind, item.name, self.reader.expand)
        {
            self.reader.macros.define(name.name(), Macro::parse(item.contents(), "crate"));
        }
        let stay_in_reach = item.kind != ItemKind::Module || item.attribute("macro_use").is_some();
        self.reader.macros.close(mark, stay_in_reach, !conditions.is_empty());
        Ok(())
    }

    /// Replaces a call with the items that it writes, each under the call's `conditions`, and
    /// says whether it could.
    fn expand_call(&mut self, call: &Item, conditions: &str, place: Place) -> Result<bool> {
        let Reader { expand: Some(foreign), macros, expanded_bytes, .. } = &mut self.reader else {
            return Ok(false);
        };
        let name = call.head.last().map_or("", Token::name);
        let called = if macros.defines(name) { macros.find(name) } else { foreign(name) };
        let has_room =
            place.expansions < MAX_EXPANSION_DEPTH && *expanded_bytes < MAX_EXPANDED_BYTES;
        let Some(called) = called.filter(|_| has_room) else { return Ok(false) };
        let arguments = with_plain_docs(call.contents(), self.source);
        let Some(text) = called.expand(&parse(&arguments)?) else {
            return Ok(false);
        };
        *expanded_bytes += text.len();
        let place = Place { expansions: place.expansions + 1, ..place };
        let text = self.reader.text(&text, self.path, place)?;
        let mut edits = Edits::new(&text);
        if !conditions.is_empty() {
            for item in items(&parse(&text)?) {
                edits.insert(item.tokens[0].start, conditions);
            }
        }
        self.edits.replace(span(call.tokens), edits.apply());
        Ok(true)
    }

    /// Handles what stands at the front of `tokens`, and says how many tokens that was.
    fn step(&mut self, tokens: &[Token], place: Place) -> Result<usize> {
        let Some(first) = tokens.first() else { return Ok(0) };
        if place.within.is_macro()
            && let Some(length) = self.attributes.condition_for_macro(tokens, &mut self.edits)
        {
            return Ok(length);
        }
        let (group, within, length) = match tokens {
            [keyword, bang, _, body, ..] if keyword.is("macro_rules") && bang.is("!") => {
                (body, Within::MacroRules, 4)
            }
            [name, bang, arguments, ..]
                if bang.is("!") && name.is_path_segment() && arguments.kind == Kind::Group =>
            {
                if let Some((length, text)) = self.built_in(tokens, place)? {
                    self.edits.replace(self.with_std_prefix(span(&tokens[..length])), text);
                    return Ok(length);
                }
                (arguments, Within::MacroCall, 3)
            }
            _ if place.within.is_macro() => (first, place.within, 1),
            _ => (first, Within::Code, 1),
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

    fn module(&mut self, item: &Item, place: Place) -> Result<()> {
        let (name, attributes) = (item.head[0].name(), &item.attributes);
        let chosen = attributes.iter().find_map(|one| self.attributes.path(one.content));
        let chosen = chosen.map(|path| place.paths.join(path));
        let folder = place.modules.join(name);
        if item.body.is_some() {
            let folder = &chosen.unwrap_or(folder);
            let within = if place.within.is_macro() { place.within } else { Within::Items };
            let place = Place { modules: folder, paths: folder, within, ..place };
            return self.walk(item.contents(), place);
        }
        let (file, folder) = match chosen {
            Some(file) => (file.clone(), folder_of(&file).to_owned()),
            None if folder.join("mod.rs").exists() => (folder.join("mod.rs"), folder),
            None => (place.modules.join(format!("{name}.rs")), folder),
        };
        // A module for another platform, or one that a macro only talks about, need not exist.
        let is_gated = attributes.iter().any(|one| one.name().starts_with("cfg"));
        if (is_gated || place.within.is_macro()) && !file.exists() {
            return Ok(());
        }
        let text =
            self.reader.file(&file, Place { modules: &folder, within: Within::Items, ..place })?;
        let semicolon = &item.tokens[item.tokens.len() - 1];
        self.edits.replace(semicolon.range(), format!(" {{\n{}\n}}", text.trim_end()));
        Ok(())
    }

    /// Expands a built-in macro that depends on the build: how many tokens go, and what comes.
    fn built_in(&mut self, tokens: &[Token], place: Place) -> Result<Option<(usize, String)>> {
        let (name, arguments) = (tokens[0].text, &tokens[2].inner);
        let text = match name {
            "cfg" if !tokens[2].text.contains("$(") => {
                Some(match self.attributes.condition(arguments) {
                    Condition::Known(value) => value.to_string(),
                    Condition::Open(open) => format!("cfg!({open})"),
                })
            }
            // These are local paths, fit only for finding files.
            "env"
                if !["CARGO_MANIFEST_DIR", "OUT_DIR"]
                    .iter()
                    .any(|v| tokens[2].text.contains(v)) =>
            {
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
                    .map(|file| self.include(&file, tokens, place))
                    .transpose();
            }
            _ => None,
        };
        Ok(text.map(|text| (3, text)))
    }

    fn include(&mut self, file: &Path, call: &[Token], place: Place) -> Result<(usize, String)> {
        let within = if place.within.is_macro() { Within::Code } else { place.within };
        let text = self.reader.file(file, Place { modules: folder_of(file), within, ..place })?;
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
            [name, _, list] if name.is("env") => self
                .reader
                .settings
                .environment
                .get(list.inner.first()?.string()?.as_str())
                .cloned(),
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
            // A statement with a block may end without a `;`. An entry of a list ends at a `,`,
            // or among generic parameters at a `>`.
            let may_end = |token: &Token| matches!(token.text, ";" | "," | ">") || token.opens('{');
            let end = tokens.iter().position(may_end)?;
            tokens[end].is(";").then_some(end + 1)
        }),
    }
}
