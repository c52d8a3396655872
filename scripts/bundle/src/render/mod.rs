//! Lays out the finished file: the user's code, local libraries, then those from a registry.

mod layout;

use std::collections::BTreeSet;

use anyhow::Result;

use crate::link::{BOUNDARY, user_code_end};
use crate::syntax::{items, parse, span};

/// One library's part of the file.
pub struct Section {
    pub module: String,
    /// The comment above it, without the `//`.
    pub credit: String,
    /// Whether it stays as its author typed it, comments included.
    pub is_as_typed: bool,
}

/// Writes out a shaken text. Sections whose module has been shaken away are skipped.
///
/// Code that does not stay as typed is made as small as it gets without renaming anything if
/// `minify` is set, and else formatted afresh.
pub fn render(
    text: &str,
    sections: &[Section],
    denied_lints: &BTreeSet<String>,
    minify: bool,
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
        let code = match (section.is_as_typed, minify) {
            (true, _) => layout::close_gaps(code),
            (false, true) => layout::minify(code),
            (false, false) => prettyplease::unparse(&syn::parse_file(code)?),
        };
        file += &format!("\n// {}\n{allow}\n{code}", section.credit);
    }
    for item in items {
        file += &format!("\n{}\n", &libraries[span(item.tokens)]);
    }
    Ok(file)
}
