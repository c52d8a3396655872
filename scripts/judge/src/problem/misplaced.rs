//! Finds a problem's settings in the wrong place of its Cargo.toml, where they would not count.

use crate::common::locale::say;
use anyhow::{Result, bail};
use toml::{Table, Value};

/// Keys that no other tool has.
const OWN_KEYS: [&str; 6] = [
    "time-limit-ms",
    "memory-limit-mb",
    "output-limit-mb",
    "usize-bits",
    "ignore-case",
    "interactor",
];

pub fn ensure_none(manifest: &Table) -> Result<()> {
    let metadata = manifest.get("package").and_then(|package| package.get("metadata"));
    let has_settings = metadata.is_some_and(|metadata| metadata.get("judge").is_some());
    if let Some(path) = first_in(manifest, "", has_settings) {
        bail!(say!(
            "`{path}` is not read: a problem's settings go under [package.metadata.judge]",
            "`{path}` 不会被读取：题目的配置要写在 [package.metadata.judge] 下面"
        ));
    }
    Ok(())
}

/// The dotted path of the first key in or below this table that must be meant for the tool.
fn first_in(table: &Table, parents: &str, has_settings: bool) -> Option<String> {
    table.iter().find_map(|(key, value)| {
        let path = format!("{parents}{key}");
        // The keys of these are names that the user is free to choose.
        let has_free_keys = key.ends_with("dependencies") || key == "features" || key == "patch";
        if path == "package.metadata.judge" || has_free_keys {
            return None;
        }
        let is_like_judge = strsim::damerau_levenshtein(&key.to_lowercase(), "judge") <= 1;
        if is_like_judge || OWN_KEYS.contains(&key.as_str()) {
            return Some(path);
        }
        // Beside the right table, any other is some other tool's.
        if has_settings && parents == "package.metadata." {
            return None;
        }
        let inner = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let mut tables = inner.iter().filter_map(Value::as_table);
        tables.find_map(|table| first_in(table, &format!("{path}."), has_settings))
    })
}

#[cfg(test)]
mod tests {
    fn check(tables: &str) -> anyhow::Result<()> {
        super::ensure_none(&toml::from_str(&format!("[package]\nname = 'a'\n{tables}")).unwrap())
    }

    #[test]
    fn settings_that_would_be_ignored_are_an_error() {
        for (tables, path) in [
            ("[package.metadata.jugde]", "package.metadata.jugde"),
            (
                "[package.metadata.judge]\n[package.metadata.Judges.pairs]",
                "package.metadata.Judges",
            ),
            ("[package.metdata.judge]\ntitle = 'a'", "package.metdata.judge"),
            ("[judge]", "judge"),
            ("time-limit-ms = 5", "package.time-limit-ms"),
            (
                "[package.metadata.oj]\nhosts = [{ judge = 'poj' }]",
                "package.metadata.oj.hosts.judge",
            ),
            ("[package.metadata]\nusize-bits = 32\njudge = {}", "package.metadata.usize-bits"),
        ] {
            let message = check(tables).unwrap_err().to_string();
            assert!(message.starts_with(&format!("`{path}`")), "{message}");
        }
    }

    #[test]
    fn other_tools_and_crates_keep_their_names() {
        check("[package.metadata.docs.rs]\nall-features = true\n[dependencies]\nfudge = '1'")
            .unwrap();
        check("[package.metadata.judge]\n[package.metadata.mine]\njudge = 'me'").unwrap();
    }
}
