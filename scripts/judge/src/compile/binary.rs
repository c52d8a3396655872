//! A binary of the user's package, as the contents of a package in the cache.
//!
//! Cargo would write a lock file and `target/` into the real one. Its `[profile]` is left behind,
//! since no judge would see that.

use super::crates::text_of;
use super::manifest::{self, table_at};
use super::package::Contents;
use crate::problem::Binary;
use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind, Target};
use itertools::Itertools;
use toml::{Table, Value, toml};

/// `unlisted` are crates that the file names, to be added where the package has none of that name.
pub(super) fn contents(binary: &Binary, unlisted: Table) -> Result<Contents> {
    let Binary { package, target, root, workspace_root } = binary;
    let library = package.targets.iter().find(|it| it.is_lib() || it.is_rlib());
    let is_listed = |name: &str| {
        let names = package.dependencies.iter().filter(|it| section(it, target).is_some()).map(key);
        let mut names = names.chain(library.map(|it| it.name.as_str()));
        names.any(|listed| listed.replace('-', "_") == name.replace('-', "_"))
    };
    let mut contents = Contents::new(target.edition.as_str(), unlisted);
    let tables = &mut contents.tables;
    table_at(tables, &["dependencies"]).retain(|name, _| !is_listed(name));

    // An example has both kinds, and gets the features of both if a crate is listed twice.
    for dependency in &package.dependencies {
        let Some(section) = section(dependency, target) else { continue };
        let platform = dependency.target.as_ref().map(ToString::to_string);
        let path = platform.iter().flat_map(|it| ["target", it]).chain([section]).collect_vec();
        let alike = package
            .dependencies
            .iter()
            .filter(|it| key(it) == key(dependency) && self::section(it, target) == Some(section));
        let features =
            alike.filter(|it| it.target == dependency.target).flat_map(|it| &it.features);
        let listed = as_listed(dependency, features.cloned().collect());
        table_at(tables, &path).insert(key(dependency).into(), listed.into());
    }

    let required = target.required_features.clone();
    let mut features = package.features.clone();
    features.entry("default".into()).or_default().extend(required.clone());
    // A feature may also turn on one of a crate that only the tests use.
    let is_there = |item: &String| {
        item.split_once('/').is_none_or(|(name, _)| is_listed(name.trim_end_matches('?')))
    };
    features.values_mut().for_each(|items| items.retain(is_there));
    tables.insert("features".into(), Value::try_from(features)?);

    if let Some(library) = library {
        let (name, path) = (package.name.as_str(), text_of(root)?);
        let listed = toml! { package = name path = path features = required };
        table_at(tables, &["dependencies"]).insert(library.name.clone(), listed.into());
    }

    let (own, shared) = (manifest::read(root)?, manifest::read(workspace_root)?);
    let lints = match own.get("lints") {
        Some(lints) if lints.get("workspace").is_some() => shared["workspace"].get("lints"),
        lints => lints,
    };
    tables.extend(lints.map(|lints| ("lints".into(), lints.clone())));
    for (source, patches) in shared.get("patch").and_then(Value::as_table).into_iter().flatten() {
        let mut patches = patches.as_table().cloned().unwrap_or_default();
        manifest::resolve_paths(&mut patches, workspace_root)?;
        *table_at(tables, &["patch", source]) = patches;
    }

    let script = package.targets.iter().find(|it| it.is_custom_build());
    contents.build_script = script.map(|script| script.src_path.to_string());
    contents.stands_for = Some(root.clone());
    contents.lock_file = Some(workspace_root.join("Cargo.lock"));
    Ok(contents)
}

/// The table that a dependency belongs in, if the program has any use for it.
fn section(dependency: &Dependency, program: &Target) -> Option<&'static str> {
    match dependency.kind {
        DependencyKind::Build => Some("build-dependencies"),
        DependencyKind::Development if !program.is_example() => None,
        _ => Some("dependencies"),
    }
}

fn key(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}

fn as_listed(dependency: &Dependency, features: Vec<String>) -> Table {
    let Dependency { optional, uses_default_features, .. } = *dependency;
    let mut listed = toml! {
        optional = optional
        default-features = uses_default_features
        features = features
    };
    let mut set = |key: &str, value: &str| listed.insert(key.into(), value.into());
    if dependency.rename.is_some() {
        set("package", &dependency.name);
    }
    let source = dependency.source.as_ref().map(|source| source.repr.as_str()).unwrap_or_default();
    if let Some(path) = &dependency.path {
        set("path", path.as_str());
    } else if let Some(address) = source.strip_prefix("git+") {
        // As in `git+URL?branch=main`.
        let (url, choice) = address.split_once('?').unwrap_or((address, ""));
        set("git", url);
        if let Some((kind, name)) = choice.split_once('=') {
            set(kind, name);
        }
    } else {
        set("version", &dependency.req.to_string());
        if let Some(index) = &dependency.registry {
            set("registry-index", index);
        }
    }
    listed
}
