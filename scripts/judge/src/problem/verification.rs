//! The comments in which a library's verify file names its problem, as in
//! `// verification-helper: PROBLEM URL`.

use super::comparison::Comparison;
use super::manifest::Settings;
use crate::common::locale::say;
use crate::common::text;
use anyhow::{Context, Result};
use regex_lite::Regex;
use std::path::Path;

pub fn url(source: &Path) -> Option<String> {
    attribute(source, "PROBLEM")
}

/// The problem's judge, and the tolerance that `ERROR` gives.
pub fn settings(source: &Path) -> Result<Settings> {
    let Some(url) = url(source) else { return Ok(Settings::default()) };
    let tolerance = attribute(source, "ERROR").map(|word| {
        word.parse().ok().filter(|it| (0.0..1.0).contains(it)).with_context(|| {
            let file = text::path(source);
            say!(
                "{file}: ERROR needs a tolerance such as 1e-6, not {word:?}",
                "{file}：ERROR 后面应当是 1e-6 这样的误差，而不是 {word:?}",
            )
        })
    });
    Ok(Settings { compare: tolerance.transpose()?.map(Comparison::Float), ..Settings::at(&url) })
}

fn attribute(source: &Path, name: &str) -> Option<String> {
    let tools = "verification-helper|verify-helper|competitive-verifier";
    let pattern = format!(r#"^\s*(?://[/!]?|#)\s*(?:{tools}):\s*{name}\s+"?([^\s"]+)"#);
    let text = std::fs::read(source).ok()?;
    let text = String::from_utf8_lossy(&text);
    text.trim_start_matches('\u{feff}').lines().filter(|line| line.contains(name)).find_map(
        |line| Some(Regex::new(&pattern).expect("the pattern is valid").captures(line)?[1].into()),
    )
}
