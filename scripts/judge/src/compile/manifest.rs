//! What a problem's Cargo.toml says to cargo, with what it takes from the workspace filled in.

use super::crates::{self, text_of};
use crate::common::files;
use crate::problem::Problem;
use anyhow::{Context, Result};
use std::path::Path;
use toml::{Table, Value, toml};

pub fn read(folder: &Path) -> Result<Table> {
    Ok(files::read_text(&folder.join("Cargo.toml"))?.parse()?)
}

pub fn edition(problem: &Problem) -> Result<String> {
    let stated = |table: &Table| Some(table.get("package")?.get("edition")?.clone());
    let edition = match (stated(&read(&problem.folder)?), problem.workspace()) {
        (Some(Value::Table(_)), Some(workspace)) => {
            read(&workspace.root)?.get("workspace").and_then(|table| stated(table.as_table()?))
        }
        (edition, _) => edition,
    };
    Ok(edition.as_ref().and_then(Value::as_str).unwrap_or("2015").into())
}

/// The crates that the solution uses, as another manifest would list them. `None` if the package
/// has features or a build script, which could change what the solution's code means.
pub fn dependencies(problem: &Problem, source: &Path) -> Result<Option<Table>> {
    let manifest = read(&problem.folder)?;
    let names_script = manifest.get("package").is_some_and(|it| it.get("build").is_some());
    if manifest.contains_key("features") || names_script || problem.folder.join("build.rs").exists()
    {
        return Ok(None);
    }
    let shared = problem.workspace().map(crates::shared_dependencies).transpose()?;
    let tables = ["dev-dependencies", "dependencies"].map(|key| manifest.get(key)?.as_table());
    let listed = Table::from_iter(tables.into_iter().flatten().flat_map(Table::clone));
    let mut used = crates::used(listed, &crates::names_in(source));
    resolve_paths(&mut used, &problem.folder)?;
    for (name, dependency) in &mut used {
        if dependency.get("workspace").is_some() {
            let base = shared.as_ref().and_then(|shared| shared.get(name));
            let base = base.with_context(|| format!("the workspace does not list {name}"))?;
            *dependency = with_features_of(dependency, base).into();
        }
    }
    Ok(Some(used))
}

/// Makes the dependencies that a manifest in `folder` lists mean the same in any other.
pub fn resolve_paths(dependencies: &mut Table, folder: &Path) -> Result<()> {
    for (_, dependency) in dependencies {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = text_of(&folder.join(&*path))?.into();
        }
    }
    Ok(())
}

fn with_features_of(own: &Value, base: &Value) -> Table {
    let features = [base, own].map(|it| it.get("features").and_then(Value::as_array).cloned());
    let features = Vec::from_iter(features.into_iter().flatten().flatten());
    let mut whole = match base.clone() {
        Value::Table(table) => table,
        version => toml! { version = version },
    };
    whole.insert("features".into(), features.into());
    whole
}

/// The table at a path of keys, which is made if need be.
pub fn table_at<'a>(table: &'a mut Table, path: &[&str]) -> &'a mut Table {
    path.iter().fold(table, |table, &key| {
        let inner = table.entry(key).or_insert_with(|| Table::new().into());
        inner.as_table_mut().expect("cargo has read it as a table")
    })
}
