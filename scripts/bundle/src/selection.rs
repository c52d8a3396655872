//! Chooses the crates that go into the file, and refuses those that cannot.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

use crate::cargo::Crate;
use crate::link::{Dependency, Unit, user_code_end};
use crate::source::{self, Settings};
use crate::syntax::{items, parse};

/// The crates that the program's code names, directly or through one another.
pub struct Selection<'a> {
    /// The crates to inline, the user's own first.
    pub inlined: Vec<&'a Crate>,
    /// The source of each of those.
    pub units: Vec<Unit>,
    /// The crates that the judge has.
    pub provided: Vec<&'a Crate>,
}

impl<'a> Selection<'a> {
    /// Reads the binary and its libraries, apart from the packages named in `provided`.
    pub fn read(crates: &'a [Crate], provided: &[String]) -> Result<Self> {
        let mut selection =
            Selection { inlined: vec![&crates[0]], units: Vec::new(), provided: Vec::new() };
        while let Some(&current) = selection.inlined.get(selection.units.len()) {
            let text = text_of(current)
                .with_context(|| format!("cannot read the source of {}", current.package.name))?;
            let mut dependencies = BTreeMap::new();
            for (name, &index) in
                current.dependencies.iter().filter(|(name, _)| text.contains(*name))
            {
                let library = &crates[index];
                let dependency = if provided.contains(&library.package.name) {
                    position_in(&mut selection.provided, library);
                    Dependency::Provided(library.name())
                } else {
                    Dependency::Inlined(position_in(&mut selection.inlined, library))
                };
                dependencies.insert(name.clone(), dependency);
            }
            selection.units.push(Unit {
                name: current.name(),
                text,
                edition: current.edition(),
                dependencies,
            });
        }
        Ok(selection)
    }

    /// Fails if a shaken text still needs a crate that cannot be inlined. `modules` gives the
    /// name of each crate's module.
    pub fn refuse_obstacles(&self, text: &str, modules: &[String]) -> Result<()> {
        let tokens = parse(&text[user_code_end(text)..])?;
        let remaining = items(&tokens);
        for (library, module) in self.inlined.iter().zip(modules) {
            let item = remaining.iter().find(|item| item.name.is_some_and(|name| name.is(module)));
            let contents = items(item.map_or(&[], |item| item.contents()));
            let package = &library.package.name;
            if library.target.is_proc_macro() && !contents.is_empty() {
                let names: Vec<_> = contents
                    .iter()
                    .filter_map(|item| Some(format!("`{}`", item.name?.text)))
                    .collect();
                bail!(
                    "cannot inline the procedural macro {} from {package}: it runs inside the \
                     compiler. Remove it and write out what it generates, or bundle for a judge \
                     that provides the crate.",
                    names.join(" and ")
                );
            }
            if library.has_build_script() && (module.is_empty() || item.is_some()) {
                bail!(
                    "cannot inline {package}: it has a build script, which a judge does not run. \
                     Copy the code that you need, or what the script generates, into a crate \
                     without one."
                );
            }
        }
        Ok(())
    }
}

fn text_of(one: &Crate) -> Result<String> {
    let root = one.target.src_path.as_std_path();
    if one.target.is_proc_macro() {
        return source::placeholders(&source::read(root)?);
    }
    let settings = Settings {
        features: &one.features,
        environment: &one.environment(),
        is_library: !one.target.is_bin(),
    };
    source::flatten(root, &settings)
}

/// The index of `wanted` in `list`, which gains it if need be.
fn position_in<'a>(list: &mut Vec<&'a Crate>, wanted: &'a Crate) -> usize {
    list.iter().position(|one| std::ptr::eq(*one, wanted)).unwrap_or_else(|| {
        list.push(wanted);
        list.len() - 1
    })
}
