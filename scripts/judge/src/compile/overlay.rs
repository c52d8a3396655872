//! Builds a package's binary that cargo refuses, because it names a crate which the manifest lacks.
//!
//! The user's manifest is left alone. The overlay has a copy of it with the missing lines, among links
//! to everything else, so that every relative path leads where it does from the package.

use super::cache::Cache;
use super::cargo::Target;
use super::{crates, manifest};
use crate::common::files;
use crate::problem::Binary;
use crate::process::symlink;
use anyhow::Result;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

/// `target` is how the binary has failed to build. Returns `None` if its manifest lacks nothing.
pub(super) fn of(binary: &Binary, target: &Target, cache: &Cache) -> Result<Option<Target>> {
    let unlisted = unlisted(binary, target, cache)?;
    // Cargo takes `src/bin/a.generate.rs` for a binary, under a name that rustc refuses.
    let name = target.name.replace('.', "-");
    if unlisted.is_empty() && name == target.name {
        return Ok(None);
    }
    let mut copy = manifest::read(&binary.root)?;
    if let Value::Table(listed) = copy.entry("dependencies").or_insert(Table::new().into()) {
        listed.extend(unlisted);
    }
    let kind = if target.is_example { "example" } else { "bin" };
    if name != target.name
        && let Value::Array(programs) = copy.entry(kind).or_insert(Value::Array(Vec::new()))
    {
        let (name, path) = (name.as_str(), binary.target.src_path.as_str());
        programs.push(toml! { name = name path = path }.into());
    }

    let lock = target.root.join("Cargo.lock");
    let copies = [(&target.manifest, copy.to_string().into()), (&lock, files::read(&lock)?)];
    // Cargo's search for a workspace ends at a folder of this name.
    let top = cache.path("overlays").join(files::digest(&copies)).join("target/package");
    let inside = |path: &Path| top.join(PathBuf::from_iter(path.iter().skip(1)));
    for (file, text) in copies.iter().filter(|(file, _)| !inside(file).exists()) {
        files::generate(&inside(file), text)?;
    }
    let around = binary.root.ancestors().chain(target.root.ancestors());
    for entry in around.flat_map(Path::read_dir).flatten().flatten() {
        // This fails for the copies, for the folders that hold them, and for an earlier build's links.
        let _ = symlink(entry.path(), inside(&entry.path()));
    }
    Ok(Some(Target { manifest: inside(&target.manifest), name, ..target.clone() }))
}

/// The crates on offer that the binary names, and that its package does not give it.
fn unlisted(binary: &Binary, target: &Target, cache: &Cache) -> Result<Table> {
    let names = crates::names_in(binary.target.src_path.as_ref());
    let mut unlisted = crates::used(crates::offered(cache)?, &names);
    unlisted.retain(|name, _| !binary.lists(name));
    if !unlisted.is_empty() {
        // Only cargo knows what a package calls its library, as ac-library-rs does `ac_library`.
        let mut tree = judge_toolchain::cargo_for(&binary.root);
        tree.args(["tree", "--depth=1", "--prefix=none", "--format={lib}", "--manifest-path"]);
        tree.arg(&target.manifest).args(["--package", &target.package]).args(&target.features);
        tree.arg(if target.is_example { "--edges=normal,dev" } else { "--edges=normal" });
        let given = judge_toolchain::succeed(&mut tree)?;
        unlisted.retain(|name, _| given.lines().all(|line| line != name.replace('-', "_")));
    }
    Ok(unlisted)
}
