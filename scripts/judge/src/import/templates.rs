//! The contest templates, which are bfs-kit's.

use crate::common::messages::unknown;
use anyhow::Result;
use bfs_kit::sources::TEMPLATES;
use serde_json::{Value, json};

pub fn named(name: &str) -> Result<&'static str> {
    let found = TEMPLATES.iter().find(|template| template.0 == name).map(|template| template.1);
    found.ok_or_else(|| unknown("template", name, TEMPLATES.iter().map(|template| template.0)))
}

/// A line for each: its name and what it is for.
pub fn list() -> String {
    TEMPLATES.iter().map(|(name, text)| format!("{name:15}{}\n", purpose(text))).collect()
}

/// Writes all templates as a VS Code snippets file, with the prefixes `bfs-grid` and so on.
pub fn vscode_snippets() -> String {
    let snippets = TEMPLATES.iter().map(|(name, text)| {
        let body: Vec<_> = text.lines().map(|line| line.replace('\\', r"\\").replace('$', r"\$")).collect();
        let prefix = format!("bfs-{name}");
        let snippet = json!({ "scope": "rust", "prefix": prefix, "description": purpose(text), "body": body });
        (prefix, snippet)
    });
    format!("{:#}\n", Value::Object(snippets.collect()))
}

fn purpose(text: &str) -> &str {
    text.lines().next().unwrap_or_default().trim_start_matches("//! ")
}
