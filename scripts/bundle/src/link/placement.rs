//! A crate's place in the linked text.

use std::collections::BTreeMap;

use super::macros::Macros;

/// What one crate needs to know about its place in the linked text.
pub struct Placement<'a> {
    /// The path of the crate's root: `crate` for the user's code, else `crate::name`.
    pub home: &'a str,
    pub edition: &'a str,
    /// The path of each crate that this one can name.
    pub externs: BTreeMap<String, String>,
    /// The macros of every crate, by its `home`.
    pub macros: &'a BTreeMap<&'a str, Macros<'a>>,
}

impl Placement<'_> {
    pub fn is_library(&self) -> bool {
        self.home != "crate"
    }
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
