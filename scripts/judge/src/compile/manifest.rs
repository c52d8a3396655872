//! Reads Cargo.toml, and says what a problem's lacks.

use super::cache::Cache;
use super::crates;
use crate::common::locale::say;
use crate::common::{files, text};
use crate::problem::{Conditions, Problem};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;
use toml::{Table, Value};

pub fn read(folder: &Path) -> Result<Table> {
    let file = folder.join("Cargo.toml");
    files::read_text(&file)?.parse().with_context(|| text::path(&file))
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

pub fn advice_on_let_chain(manifest: &Path) -> String {
    let (path, edition) = (text::path(manifest), Conditions::NEWEST_EDITION);
    say!(
        "a `let` chain needs this under [package] in {path}:\n  edition = \"{edition}\"",
        "`let` 链需要在 {path} 的 [package] 下写：\n  edition = \"{edition}\"",
    )
}

/// The lines that a problem's manifest needs for the crates that its solution names.
pub fn advice_on_crates(problem: &Problem, cache: &Cache) -> Result<Option<String>> {
    let manifest = read(&problem.folder)?;
    let listed = |name: &str| manifest.get("dependencies").and_then(|table| table.get(name));
    let shared = cache.checkout().map(crates::shared_dependencies).transpose()?.unwrap_or_default();
    let names = crates::names_in(&problem.source);
    let used = crates::used(crates::offered(cache)?, &names);
    let mut lines = used.iter().filter_map(|(name, value)| {
        let lacks_derive = name == "proconio"
            && crates::needs_derive(&names)
            && !listed(name).is_some_and(|it| it.to_string().contains("derive"));
        let is_renamed = |package: &Value| package.as_str().and_then(listed).is_some();
        let is_listed = listed(name).is_some() || value.get("package").is_some_and(is_renamed);
        Some(match (shared.contains_key(name), lacks_derive) {
            (true, true) => format!("{name} = {{ workspace = true, features = [\"derive\"] }}"),
            _ if is_listed && !lacks_derive => return None,
            (true, false) => format!("{name}.workspace = true"),
            (false, _) => format!("{name} = {value}"),
        })
    });
    let (path, lines) = (text::path(&problem.folder.join("Cargo.toml")), lines.join("\n  "));
    Ok((!lines.is_empty()).then(|| {
        say!(
            "it needs this under [dependencies] in {path}:\n  {lines}",
            "需要在 {path} 的 [dependencies] 下写：\n  {lines}",
        )
    }))
}
