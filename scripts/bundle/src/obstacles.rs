//! Names the crates that a program needs and that cannot be inlined.

use anyhow::{Result, bail};

use crate::cargo::Crate;
use crate::link::{Linked, user_code_end};
use crate::native::Native;
use crate::syntax::{items, parse};

/// A library of which something is left after shaking.
pub struct Remnant<'a> {
    pub library: &'a Crate,
    /// Its position among the linked crates.
    pub index: usize,
    /// The names of the items at its root.
    names: Vec<String>,
}

/// What `text`, which was shaken out of `linked`, has left of the linked `crates`.
pub fn remnants<'a>(linked: &Linked, text: &str, crates: &[&'a Crate]) -> Result<Vec<Remnant<'a>>> {
    let tokens = parse(&text[user_code_end(text)..])?;
    let remaining = items(&tokens);
    let found =
        crates.iter().zip(&linked.modules).enumerate().filter_map(|(index, (&library, module))| {
            let item =
                remaining.iter().find(|item| item.name.is_some_and(|name| name.is(module)))?;
            let names = items(item.contents()).into_iter().filter_map(|item| item.name);
            Some(Remnant {
                library,
                index,
                names: names.map(|name| name.text.to_owned()).collect(),
            })
        });
    Ok(found.collect())
}

/// Fails if the compiler's `errors` are about the placeholder of a procedural macro.
pub fn refuse_procedural_macros(remnants: &[Remnant], errors: &str) -> Result<()> {
    let procedural = remnants.iter().filter(|one| one.library.target.is_proc_macro());
    let macros = procedural.flat_map(|one| one.names.iter().map(|name| (one.library, name)));
    let mentioned = |(library, name)| Some((library, name, errors.find(&format!("`{name}`"))?));
    let Some((library, name, at)) = macros.filter_map(mentioned).min_by_key(|&(.., at)| at) else {
        return Ok(());
    };
    // The compiler's next line is as in ` --> a.rs:5:3`.
    let arrow = errors[at..].lines().find_map(|line| line.trim_start().strip_prefix("--> "));
    let place = arrow.map(|place| place.rsplit_once(':').map_or(place, |(line, _)| line));
    let place = place.map_or(String::new(), |place| format!("{place}: "));
    bail!(
        "{place}cannot inline the procedural macro `{name}` from {}: it runs inside the compiler. Remove it \
         and write out what it generates, or bundle for a judge that provides the crate.",
        library.package.name
    )
}

/// Fails if a crate's build script links code that is not Rust.
pub fn refuse_foreign_code<'a>(
    crates: impl Iterator<Item = &'a Crate>,
    native: &Native,
) -> Result<()> {
    for one in crates.filter(|one| one.has_build_script()) {
        let script = native.build()?.script(one);
        if let Some(linked) = script.and_then(|script| script.linked_libs.first()) {
            bail!(
                "cannot inline {}: its build script links `{linked}`, which a judge does not \
                 have. Use a crate that is all Rust, or bundle for a judge that provides this one.",
                one.package.name
            );
        }
    }
    Ok(())
}
