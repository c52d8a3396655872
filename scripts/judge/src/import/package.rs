//! Makes a new Rust file a binary of the user's own package.

use crate::common::messages::{announce, usage_error};
use crate::common::{files, text};
use crate::problem::{Binary, Project};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

/// The folder in which cargo looks for a package's binaries.
pub const BINARIES: &str = "src/bin";

/// Whether the package at `root` has a program of this name or alias.
pub fn has_program(root: &Path, name: &str) -> bool {
    Project::around(root).is_ok_and(|project| project.is_some_and(|it| it.has_program(name)))
}

/// Fails if cargo refuses the package now that it has `source`. A manifest that names each of its
/// binaries gains this one, at its end.
pub fn adopt(root: &Path, source: &Path) -> Result<()> {
    Project::around(root).map_err(|error| usage_error(format!("{error:#}")))?;
    if source.parent() != Some(&root.join(BINARIES))
        || source.extension() != Some("rs".as_ref())
        || Binary::of(source)?.is_some()
    {
        return Ok(());
    }
    let name = source.file_stem().unwrap_or_default().display();
    let entry = format!("\n[[bin]]\nname = \"{name}\"\npath = \"{BINARIES}/{name}.rs\"\n");
    let (manifest, shown) = (root.join("Cargo.toml"), text::path(&root.join("Cargo.toml")));
    let old = files::read_text(&manifest)?;
    let cannot = || format!("{shown} cannot take this at its end:{}", entry.trim_end());
    (old.clone() + &entry).parse::<toml::Table>().with_context(cannot)?;

    let mut file = std::fs::File::options().append(true).open(&manifest).with_context(cannot)?;
    let written = file.write_all(entry.as_bytes()).map_err(files::explained);
    if let Err(error) = written.and_then(|()| Project::around(root)) {
        file.set_len(old.len() as u64)?;
        return Err(error.context(cannot()));
    }
    announce(&format!("{shown} names each of its binaries, so it has gained a [[bin]] for {name}"));
    Ok(())
}
