//! Keeps each macro name meaning what it meant while the crates were apart.

use std::collections::{BTreeMap, BTreeSet};

use super::Placement;
use crate::syntax::{Item, ItemKind, Token, items, visit_groups};

/// The `macro_rules!` of one crate.
#[derive(Default)]
pub struct Macros<'a> {
    pub defined: BTreeSet<&'a str>,
    /// Those marked `#[macro_export]`.
    pub exported: BTreeSet<&'a str>,
}

impl<'a> Macros<'a> {
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let mut macros = Macros::default();
        visit_groups(tokens, &mut |tokens| {
            let definitions = tokens.windows(3).filter(|run| run[0].is("macro_rules"));
            macros.defined.extend(definitions.map(|run| run[2].text));
        });
        macros.find_exported(tokens);
        macros
    }

    fn find_exported(&mut self, tokens: &'a [Token<'a>]) {
        for item in items(tokens) {
            if item.kind == ItemKind::Module {
                self.find_exported(item.contents());
            }
            self.exported.extend(exported_name(&item).map(|name| name.text));
        }
    }
}

/// The name of a `#[macro_export]` macro.
pub fn exported_name<'a>(item: &Item<'a>) -> Option<&'a Token<'a>> {
    item.attribute("macro_export").and(item.name)
}

/// The name under which an exported macro is defined in the linked text. It differs from the
/// public one because importing that would also bring along a function or module of that name.
pub fn private_name(name: &str) -> String {
    format!("{name}_macro")
}

/// The macros that a crate calls by bare name but must now call by path, with the path's prefix.
/// `macro_uses` holds the crates that it names in a `#[macro_use] extern crate`.
pub fn paths_of_bare_names<'a>(
    placement: &Placement<'a>,
    macro_uses: &[String],
) -> BTreeMap<&'a str, String> {
    let exports =
        |home: &str| placement.macros.get(home).into_iter().flat_map(|macros| &macros.exported);
    let own = &placement.macros[placement.home];
    let mut prefixes = BTreeMap::new();
    if placement.is_library() {
        // The user's macros come first in the file, so they would capture a library's calls.
        for &name in &placement.macros["crate"].defined {
            let exporter =
                placement.externs.values().find(|home| exports(home).any(|one| *one == name));
            prefixes.insert(name, exporter.map_or("::std", String::as_str).to_owned());
        }
    }
    for home in macro_uses {
        prefixes.extend(exports(home).map(|&name| (name, home.clone())));
    }
    prefixes.retain(|name, _| !own.defined.contains(name));
    if placement.is_library() {
        prefixes.extend(own.exported.iter().map(|&name| (name, placement.home.to_owned())));
    }
    prefixes
}
