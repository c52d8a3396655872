//! Gives each module the names that it had for free while its crate stood alone.
//!
//! Other crates come in by an added `use`, which leaves the paths in the code as typed, also
//! inside macro arguments. Shaking removes the imports that nothing needs.

use std::collections::BTreeSet;

use super::macros::{exported_name, private_name};
use super::placement::Placement;
use crate::syntax::{Edits, Import, Item, ItemKind, Token, imports, items, span};

/// The names of a module's own that would clash with a crate's, or hide it.
pub fn type_names<'a>(items: &[Item<'a>]) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for item in items {
        match item.kind {
            ItemKind::Module | ItemKind::Type | ItemKind::Alias | ItemKind::Trait => {
                names.extend(item.name.map(Token::name));
            }
            ItemKind::ExternCrate if item.head.len() > 1 => {
                names.extend(item.name.map(Token::name))
            }
            ItemKind::Use => {
                // `use name::name` takes a function or macro from the crate, and hides nothing.
                let from_elsewhere =
                    |leaf: &Import<'a>| leaf.name().filter(|name| *name != first_name(leaf));
                names.extend(imports(item.head).iter().filter_map(from_elsewhere));
            }
            _ => {}
        }
    }
    names
}

fn first_name<'a>(leaf: &Import<'a>) -> &'a str {
    leaf.path.iter().copied().find(|segment| !segment.is_empty()).unwrap_or("")
}

/// Takes in the `extern crate` items at a crate's root, which speak for all of its modules.
/// Gives the paths of the crates whose macros they import.
pub fn read_root(
    tokens: &[Token],
    placement: &mut Placement,
    root_items: &mut BTreeSet<String>,
) -> Vec<String> {
    let mut macro_uses = Vec::new();
    for item in items(tokens).iter().filter(|item| item.kind == ItemKind::ExternCrate) {
        let Some((original, name)) = item.head.first().zip(item.name) else { continue };
        let known = placement.externs.get(original.text).cloned();
        if item.attribute("macro_use").is_some() {
            match known.as_ref().and_then(|path| path.strip_prefix("::")) {
                Some(provided) if placement.is_library() => {
                    root_items.insert(format!("#[macro_use]\nextern crate {provided} as _;\n"));
                }
                _ => macro_uses.extend(known.clone()),
            }
        }
        if !name.is(original.text) && !name.is("_") {
            let path = match known {
                Some(path) => path,
                None if original.is("self") => placement.home.to_owned(),
                None => format!("::{}", original.text),
            };
            placement.externs.insert(name.text.to_owned(), path);
        }
    }
    macro_uses
}

/// Rewrites a crate's modules.
pub fn rewrite(tokens: &[Token], placement: &Placement, edits: &mut Edits) {
    Rewriter { placement, edits }.module(tokens, true);
}

struct Rewriter<'r, 'a> {
    placement: &'r Placement<'r>,
    edits: &'r mut Edits<'a>,
}

impl Rewriter<'_, '_> {
    /// Rewrites one module, and gives the exported macros within it.
    fn module<'t>(&mut self, tokens: &'t [Token<'t>], is_root: bool) -> Vec<&'t str> {
        let items = items(tokens);
        let mut taken = type_names(&items);
        let mut public_crates = BTreeSet::new();
        let mut exported = Vec::new();
        for item in &items {
            match item.kind {
                ItemKind::Use => self.import(item, &mut public_crates),
                ItemKind::ExternCrate => taken.extend(self.extern_crate(item, is_root)),
                ItemKind::Module => {
                    let names = self.module(item.contents(), false);
                    let prefix = format!("self::{}::", item.head[0].text);
                    exported.extend(self.pass_on(item, &prefix, names, is_root));
                }
                ItemKind::MacroRules if self.placement.is_library() => {
                    exported.extend(self.unexport(item, is_root));
                }
                _ => {}
            }
        }
        let Some(top) = items.first().map(|first| first.tokens[0].lead) else { return exported };
        for (name, path) in &self.placement.externs {
            if !taken.contains(name.as_str()) && !self.is_in_scope(name, path, is_root) {
                let visibility =
                    if public_crates.contains(name.as_str()) { "pub(crate) " } else { "" };
                let (before, after) = if top == 0 { ("", "\n") } else { ("\n", "") };
                self.edits
                    .insert(top, format!("{before}{visibility}{}{after}", use_item(path, name)));
            }
        }
        exported
    }

    /// Whether `name` means the crate at `path` without any import.
    fn is_in_scope(&self, name: &str, path: &str, is_root: bool) -> bool {
        let is_file_root = is_root && !self.placement.is_library();
        path.strip_prefix("::") == Some(name)
            || (is_file_root && path.strip_prefix("crate::") == Some(name))
    }

    fn import<'t>(&mut self, item: &Item<'t>, public_crates: &mut BTreeSet<&'t str>) {
        let leaves = imports(item.head);
        // `use some_crate;` would clash with the import that is added for it.
        let (crates, others): (Vec<_>, Vec<_>) = leaves.iter().partition(|leaf| {
            let name = first_name(leaf);
            let is_inlined =
                self.placement.externs.get(name).is_some_and(|path| path.starts_with("crate"));
            is_inlined && leaf.name() == Some(name) && matches!(leaf.target(), [_] | ["", _])
        });
        if !crates.is_empty() {
            self.edits.keep_imports(item, &others);
            public_crates.extend(crates.into_iter().filter(|_| item.is_public()).map(first_name));
        }
        // A macro that is no longer exported can be passed on within the crate only.
        let is_macro = |leaf: &Import| {
            let name = leaf.path.last().unwrap_or(&"");
            self.placement.macros.values().any(|macros| macros.exported.contains(name))
        };
        if item.is_public() && item.declaration[1].is("use") && leaves.iter().any(is_macro) {
            self.edits.replace(item.declaration[0].range(), "pub(crate)");
        }
    }

    /// Turns an `extern crate` into an import where it must. Gives the name that it binds.
    fn extern_crate<'t>(&mut self, item: &Item<'t>, is_root: bool) -> Option<&'t str> {
        let (original, name) = (item.head.first()?.text, item.name?.text);
        let path = match self.placement.externs.get(original) {
            Some(path) if path.strip_prefix("::") != Some(original) => path,
            _ if original == "self" => self.placement.home,
            _ => {
                if let Some(macro_use) =
                    item.attribute("macro_use").filter(|_| self.placement.is_library())
                {
                    self.edits.remove(macro_use.tokens);
                }
                return Some(name);
            }
        };
        if let Some(provided) = path.strip_prefix("::").filter(|_| !self.placement.is_library()) {
            self.edits.replace(span(item.head), format!("{provided} as {name}"));
        } else if name == "_" || self.is_in_scope(name, path, is_root) {
            self.edits.remove(item.tokens);
        } else {
            let visibility = if item.is_public() { "pub(crate) " } else { "" };
            self.edits.replace(span(item.tokens), format!("{visibility}{}", use_item(path, name)));
        }
        Some(name)
    }

    /// `#[macro_export]` would put a macro at the root of the file, among the user's names. It
    /// gets a private name instead, and imports carry it up to its crate's root.
    fn unexport<'t>(&mut self, item: &Item<'t>, is_root: bool) -> Vec<&'t str> {
        let Some((name, export)) = exported_name(item).zip(item.attribute("macro_export")) else {
            return Vec::new();
        };
        self.edits.remove(export.tokens);
        self.edits.replace(name.range(), private_name(name.name()));
        self.pass_on(item, "", vec![name.name()], is_root)
    }

    /// Imports exported macros from `item` into the module that holds it.
    fn pass_on<'t>(
        &mut self,
        item: &Item,
        prefix: &str,
        mut names: Vec<&'t str>,
        is_root: bool,
    ) -> Vec<&'t str> {
        names.sort_unstable();
        names.dedup();
        let conditions = item.attributes.iter().filter(|attribute| attribute.name() == "cfg");
        let conditions: String =
            conditions.map(|condition| self.edits.text(condition.tokens)).collect();
        for name in &names {
            let rename = if is_root { format!(" as {name}") } else { String::new() };
            let private = private_name(name);
            let line = format!("\n{conditions}pub(crate) use {prefix}{private}{rename};");
            self.edits.insert(span(item.tokens).end, line);
        }
        names
    }
}

fn use_item(path: &str, name: &str) -> String {
    if path.rsplit("::").next() == Some(name) {
        format!("use {path};")
    } else {
        format!("use {path} as {name};")
    }
}
