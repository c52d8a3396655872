//! What a problem's manifest lacks for its solution.

use super::{crates, manifest};
use crate::common::text;
use crate::problem::{Conditions, Problem};
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;
use toml::Value;

/// Whether the solution has a `let` chain, and its manifest an edition without them.
pub fn needs_newest_edition(problem: &Problem, source: &Path) -> bool {
    manifest::edition(problem).is_ok_and(|edition| edition != Conditions::NEWEST_EDITION)
        && crates::names_in(source).has_let_chain
}

pub fn on_edition(problem: &Problem) -> String {
    let (path, edition) =
        (text::path(&problem.folder.join("Cargo.toml")), Conditions::NEWEST_EDITION);
    format!("a `let` chain needs this under [package] in {path}:\n  edition = \"{edition}\"")
}

/// The lines that a solution which does not compile needs in its manifest, a paragraph for each
/// section.
pub fn on_failure(problem: &Problem) -> Result<String> {
    let manifest = manifest::read(&problem.folder)?;
    let listed = |name: &str| manifest.get("dependencies").and_then(|table| table.get(name));
    let shared =
        problem.workspace().map(crates::shared_dependencies).transpose()?.unwrap_or_default();
    let names = crates::names_in(&problem.source);
    let used = crates::used(crates::offered(problem.workspace())?, &names);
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
    let on_crates = format!("it needs this under [dependencies] in {path}:\n  {lines}");
    let advice = [
        (!lines.is_empty()).then_some(on_crates),
        needs_newest_edition(problem, &problem.source).then(|| on_edition(problem)),
    ];
    Ok(advice.into_iter().flatten().map(|paragraph| format!("\n{paragraph}")).collect())
}
