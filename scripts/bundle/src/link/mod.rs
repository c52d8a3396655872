//! Joins crates into one text: the user's code, then each library as a module.

mod macros;
mod modules;
mod paths;
mod placement;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::syntax::{Edits, items, parse};
use macros::Macros;
pub use macros::private_name;
use placement::{Placement, paths_of_bare_names};

/// The comment between the user's code and the libraries. Later steps tell the two apart by it.
pub const BOUNDARY: &str = "// ---- Libraries, reduced to what the code above uses ----\n";

/// The offset at which the user's code ends in a linked text.
pub fn user_code_end(text: &str) -> usize {
    text.rfind(BOUNDARY).unwrap_or(text.len())
}

/// One crate's source, ready to be linked.
pub struct Unit {
    pub name: String,
    pub text: String,
    pub edition: &'static str,
    /// The crates that it uses, by the names that it calls them.
    pub dependencies: BTreeMap<String, Dependency>,
}

/// Where a crate that is used comes from.
#[derive(PartialEq)]
pub enum Dependency {
    /// The unit at this index.
    Inlined(usize),
    /// The judge, which has it under this name.
    Provided(String),
}

/// A whole program as one text.
pub struct Linked {
    pub text: String,
    /// The name of each unit's module; empty for the user's code.
    pub modules: Vec<String>,
}

/// Links `units`, of which the first is the user's.
pub fn link(units: &[Unit]) -> Result<Linked> {
    let tokens = units.iter().map(|unit| parse(&unit.text)).collect::<Result<Vec<_>>>()?;
    let user_items = items(&tokens[0]);
    let user_names = modules::type_names(&user_items);
    let modules = module_names(units, &user_names);
    let homes = modules.iter().map(|module| match module.as_str() {
        "" => "crate".to_owned(),
        module => format!("crate::{module}"),
    });
    let homes: Vec<_> = homes.collect();
    let macros =
        homes.iter().zip(&tokens).map(|(home, tokens)| (home.as_str(), Macros::of(tokens)));
    let macros = macros.collect();

    let mut text = String::new();
    // `extern crate` reaches every module only from the root of the file.
    let mut root_items = BTreeSet::new();
    if !user_names.contains("alloc")
        && !user_items.iter().any(|item| item.name.is_some_and(|name| name.is("alloc")))
    {
        root_items.insert("extern crate alloc;\n".to_owned());
    }
    for (index, unit) in units.iter().enumerate() {
        let externs = unit.dependencies.iter().map(|(name, dependency)| match dependency {
            Dependency::Inlined(index) => (name.clone(), homes[*index].clone()),
            Dependency::Provided(own_name) => (name.clone(), format!("::{own_name}")),
        });
        let mut placement = Placement {
            home: &homes[index],
            edition: unit.edition,
            externs: externs.collect(),
            macros: &macros,
        };
        let mut edits = Edits::new(&unit.text);
        let macro_uses = modules::read_root(&tokens[index], &mut placement, &mut root_items);
        modules::rewrite(&tokens[index], &placement, &mut edits);
        let macro_paths = paths_of_bare_names(&placement, &macro_uses);
        paths::rewrite(&tokens[index], &placement, &macro_paths, &mut edits);
        let body = format!("{}\n", edits.apply().trim_end());
        text += &match modules[index].as_str() {
            "" => format!("{body}\n{BOUNDARY}\n"),
            // The compiler's reports on these lints drive the later rounds of shaking.
            module => {
                format!("#[warn(dead_code, unused_macro_rules)]\nmod {module} {{\n{body}}}\n\n")
            }
        };
    }
    text.extend(root_items);
    Ok(Linked { text, modules })
}

/// Each library goes by its own name, unless that means something else at the root of the file.
fn module_names(units: &[Unit], user_names: &BTreeSet<&str>) -> Vec<String> {
    let mut names = vec![String::new()];
    for (index, unit) in units.iter().enumerate().skip(1) {
        let mut name = unit.name.clone();
        let means_another = |name: &str| {
            let meaning = units[0].dependencies.get(name);
            meaning.is_some_and(|dependency| *dependency != Dependency::Inlined(index))
        };
        while user_names.contains(name.as_str()) || names.contains(&name) || means_another(&name) {
            name.push_str("_crate");
        }
        names.push(name);
    }
    names
}

#[cfg(test)]
mod tests;
