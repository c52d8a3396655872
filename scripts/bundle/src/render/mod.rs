//! Lays out the finished file: the user's code, local libraries, then those from a registry.

mod layout;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::link::{BOUNDARY, user_code_end};
use crate::syntax::{items, parse, span};
pub use layout::minify;

/// One library's part of the file.
pub struct Section {
    pub module: String,
    /// The package that the user's code names, and that is this one or needs it.
    pub gateway: String,
    /// The comment above it, without the `//`.
    pub credit: String,
    pub is_from_registry: bool,
}

/// Which libraries are made as small as they get without renaming anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Minify {
    /// Crates from a registry are pretty-printed, and the others stay as typed.
    Nothing,
    /// Crates from a registry.
    Registry,
    /// Path and git libraries too.
    All,
}

/// Writes out a shaken text. Sections whose module has been shaken away are skipped.
pub fn render(
    text: &str,
    sections: &[Section],
    denied_lints: &BTreeSet<String>,
    minify: Minify,
) -> Result<String> {
    let (user_code, libraries) = text.split_at(user_code_end(text));
    let tokens = parse(libraries)?;
    let mut items = items(&tokens);
    let mut file = format!("{}\n", user_code.trim_end());
    if !items.is_empty() {
        file += &format!("\n{BOUNDARY}");
    }
    // What a library's author let pass, and what shaking leaves unused, is not the user's concern.
    let lints = denied_lints.iter().map(String::as_str).filter(|&lint| lint != "warnings");
    let lints: Vec<_> = ["warnings"].into_iter().chain(lints).collect();
    let allow = format!("#[allow({})]", lints.join(", "));
    for section in sections {
        let position =
            items.iter().position(|item| item.name.is_some_and(|name| name.is(&section.module)));
        let Some(item) = position.map(|at| items.remove(at)) else { continue };
        let code = &libraries[span(item.declaration)];
        let code = match (minify, section.is_from_registry) {
            (Minify::All, _) | (Minify::Registry, true) => layout::minify(code),
            (Minify::Nothing, true) => prettyplease::unparse(&syn::parse_file(code)?),
            (_, false) => layout::close_gaps(code),
        };
        file += &format!("\n// {}\n{allow}\n{code}", section.credit);
    }
    for item in items {
        file += &format!("\n{}\n", &libraries[span(item.tokens)]);
    }
    Ok(file)
}
