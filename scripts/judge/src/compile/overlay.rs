//! Builds a package's binary that cargo refuses, because it names a crate which the manifest lacks.
//!
//! The user's manifest is left alone. The overlay has a copy of it with the missing lines, among links
//! to everything else, so that every relative path leads where it does from the package.

use super::cache::Cache;
use super::cargo::Target;
use super::crates;
use crate::common::locale::say;
use crate::common::{files, text};
use crate::problem::Binary;
use crate::process::symlink;
use anyhow::Result;
use cargo_metadata::Dependency;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

/// This folder of an overlay stands for `/`. Cargo's search for a workspace ends at one of this name.
pub(super) const TOP: &str = "target/package";

/// `target` is how the binary has failed to build. Returns `None` if its manifest lacks nothing.
pub(super) fn of(binary: &Binary, target: &Target, cache: &Cache) -> Result<Option<Target>> {
    let unlisted = unlisted(binary, target, cache)?;
    // Cargo takes `src/bin/a.generate.rs` for a binary, under a name that rustc refuses.
    let name = target.name.replace('.', "-");
    if unlisted.is_empty() && name == target.name {
        return Ok(None);
    }
    let mut copy = crates::manifest_in(&binary.root)?;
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
    let top = cache.path("overlays").join(files::digest(&copies)).join(TOP);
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

/// A problem gets no overlay, as cargo must build the whole checkout. This has the lines that it needs.
pub(super) fn advice(binary: &Binary, target: &Target, cache: &Cache) -> Result<Option<String>> {
    let (mut lacking, names) =
        (unlisted(binary, target, cache)?, crates::names_in(binary.source()));
    let derives = |it: &Dependency| it.name == "proconio" && it.features.contains(&"derive".into());
    let lacks_derive =
        crates::needs_derive(&names) && !binary.package.dependencies.iter().any(derives);
    let used = crates::used(crates::offered(cache)?, &names);
    lacking.extend(used.into_iter().filter(|(name, _)| name == "proconio" && lacks_derive));
    let shared = cache.checkout().map(crates::shared_dependencies).transpose()?.unwrap_or_default();
    let mut lines = lacking.iter().map(|(name, value)| match shared.contains_key(name) {
        true if name == "proconio" && lacks_derive => {
            format!("{name} = {{ workspace = true, features = [\"derive\"] }}")
        }
        true => format!("{name}.workspace = true"),
        false => format!("{name} = {value}"),
    });
    let (path, lines) = (text::path(&target.manifest), lines.join("\n  "));
    let place = say!(
        "it needs this under [dependencies] in {path}:",
        "需要在 {path} 的 [dependencies] 下写："
    );
    Ok((!lines.is_empty()).then(|| format!("{place}\n  {lines}")))
}

/// The crates on offer that the binary names, and that its package does not give it.
fn unlisted(binary: &Binary, target: &Target, cache: &Cache) -> Result<Table> {
    let names = crates::names_in(binary.source());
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
