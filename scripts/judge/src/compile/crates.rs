//! The crates that a Rust file may use, and those among them that it does use.

use super::cache::Cache;
use crate::common::locale::say;
use crate::common::{files, text};
use crate::problem::{Workspace, judges};
use anyhow::{Context, Result};
use judge_bundle::{Names, Program};
use std::path::Path;
use toml::{Table, Value, toml};

/// What the code in `source` names. A file that cannot be read names nothing, and the compiler
/// will say why.
pub fn names_in(source: &Path) -> Names {
    Names::read(source).unwrap_or_default()
}

/// A file may use the crates of any judge, and a checkout's `[workspace.dependencies]` or else the
/// tool's own copy of bfs-kit.
pub(super) fn offered(cache: &Cache) -> Result<Table> {
    let of_judges = judges::all().iter().filter_map(|judge| judge.rust());
    let mut offered: Table = of_judges.flat_map(|rust| rust.crates.clone()).collect();
    offered.extend(match cache.checkout() {
        Some(workspace) => shared_dependencies(workspace)?,
        None => embedded_dependencies(cache)?,
    });
    Ok(offered)
}

/// Keeps the `offered` crates that code with these `names` uses. No other is fetched or built.
pub fn used(mut offered: Table, names: &Names) -> Table {
    let is_named = |name: &str| names.roots.contains(&name.replace('-', "_"));
    // The code that num-derive writes names num-traits.
    offered.retain(|name, _| is_named(name) || (name == "num-traits" && is_named("num-derive")));
    if let Some(Value::String(version)) = offered.get("proconio").cloned()
        && needs_derive(names)
    {
        offered["proconio"] = toml! { version = version features = ["derive"] }.into();
    }
    offered
}

/// Whether the code has one of proconio's attributes. The feature for them takes long to build.
pub(super) fn needs_derive(names: &Names) -> bool {
    ["fastout", "derive_readable"].iter().any(|word| names.words.contains(*word))
}

/// The judge's packages that can stand in for the program's. A library of the user's own may have
/// the name of one.
pub fn left_to_judge(crates: &Table, program: &Program) -> Vec<String> {
    package_names(crates).into_iter().filter(|name| !program.has_own_package(name)).collect()
}

/// The packages' own names, which may differ from those that code calls them by.
fn package_names(crates: &Table) -> Vec<String> {
    let name = |(key, value): (&String, &Value)| {
        value.get("package").and_then(Value::as_str).unwrap_or(key).to_string()
    };
    crates.iter().map(name).collect()
}

pub(super) fn shared_dependencies(workspace: &Workspace) -> Result<Table> {
    let manifest = manifest_in(&workspace.root)?;
    let shared = manifest.get("workspace").and_then(|table| table.get("dependencies")?.as_table());
    let mut dependencies = shared.cloned().unwrap_or_default();
    for (_, dependency) in &mut dependencies {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = text_of(&workspace.root.join(&*path))?.into();
        }
    }
    Ok(dependencies)
}

pub(super) fn manifest_in(folder: &Path) -> Result<Table> {
    Ok(files::read_text(&folder.join("Cargo.toml"))?.parse()?)
}

/// Unpacks the bfs-kit that this tool was built with.
fn embedded_dependencies(cache: &Cache) -> Result<Table> {
    let folder = cache.path(format!("bfs-kit-{}", files::digest(bfs_kit::sources::LIBRARY)));
    for (path, text) in bfs_kit::sources::LIBRARY {
        files::generate(&folder.join("src").join(path), text)?;
    }
    let (version, license) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    let manifest = toml! {
        [workspace]
        [package]
        name = "bfs-kit"
        version = version
        edition = "2021"
        license = license
        [features]
        default = ["proconio"]
        sources = []
        [dependencies]
        proconio = { version = "0.5", optional = true }
    };
    files::generate(&folder.join("Cargo.toml"), manifest.to_string())?;
    let path = text_of(&folder)?;
    Ok(toml! { bfs-kit = { path = path } })
}

pub(super) fn text_of(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| {
        let path = text::path(path);
        say!("cargo cannot use {path}: not UTF-8", "cargo 无法使用 {path}：路径不是 UTF-8")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packages_for(roots: &[&str]) -> Vec<String> {
        let mut names = Names::default();
        names.roots.extend(roots.iter().map(|root| root.to_string()));
        let atcoder = judges::named("atcoder").unwrap().rust().unwrap();
        package_names(&used(atcoder.crates.clone(), &names))
    }

    #[test]
    fn code_gets_the_packages_that_it_names_and_those_that_its_macros_name() {
        assert_eq!(packages_for(&["ac_library", "im_rc", "std"]), ["ac-library-rs", "im-rc"]);
        assert_eq!(packages_for(&["num_derive"]), ["num-derive", "num-traits"]);
    }
}
