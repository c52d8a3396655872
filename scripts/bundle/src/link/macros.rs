//! Keeps each macro name meaning what it meant while the crates were apart.

use std::collections::BTreeSet;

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
