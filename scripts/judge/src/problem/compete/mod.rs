//! What cargo-compete keeps of a problem: its address and alias in the manifest, and a suite of tests.

mod suite;

use super::binary::Binary;
use super::manifest::Settings;
use super::pairs::{self, Pair};
use super::workspace::{Workspace, cache_folder};
use crate::common::locale::say;
use crate::common::{files, text};
use anyhow::{Context, Result, bail};
use itertools::{Itertools, chain};
use judge_toolchain::Store;
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::Value;
use std::path::PathBuf;
use std::time::Duration;
use suite::SuiteFile;

const USUAL_PATH: &str = "{{ manifest_dir }}/testcases/{{ bin_alias }}.yml";

/// What the tool reads of compete.toml.
#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Configuration {
    test_suite: Option<String>,
}

/// The binary's alias and its entry in `[package.metadata.cargo-compete]`. The entry's key is the
/// binary's name, or before version 0.8 its alias.
fn entry(binary: &Binary) -> Option<(&str, &Value)> {
    let table = if binary.target.is_example() { "example" } else { "bin" };
    let mut entries = binary.package.metadata["cargo-compete"][table].as_object()?.iter();
    entries.find_map(|(key, entry)| {
        let [name, alias] = ["name", "alias"].map(|it| entry[it].as_str().unwrap_or(key));
        (name == binary.target.name).then_some((alias, entry))
    })
}

pub fn alias(binary: &Binary) -> &str {
    entry(binary).map_or(&binary.target.name, |(alias, _)| alias)
}

pub fn url(binary: &Binary) -> Option<&str> {
    let problem = &entry(binary)?.1["problem"];
    problem.as_str().or(problem["url"].as_str())
}

/// The judge that the problem's address names, and the suite's limit and comparison.
pub fn settings(binary: &Binary) -> Result<Settings> {
    let settings = url(binary).map(Settings::at).unwrap_or_default();
    let Some((suite, file)) = suite(binary)? else { return Ok(settings) };
    Ok(suite.settings(&file).with_context(|| text::path(&file))?.or(settings))
}

/// The suite's cases, and then those that it is extended with.
pub fn pairs(binary: &Binary, workspace: Option<&Workspace>) -> Result<Vec<Pair>> {
    let Some((suite, file)) = suite(binary)? else { return Ok(Vec::new()) };
    let lifetime = Duration::from_secs(24 * 3600);
    let store = Store { folder: cache_folder(workspace)?.join("cases"), lifetime };
    suite.pairs(&file, url(binary), &store).with_context(|| text::path(&file))
}

/// The suite's file, and those that extend it.
pub fn files(binary: &Binary) -> Vec<PathBuf> {
    let Ok(file) = suite_file(binary) else { return Vec::new() };
    let suite = suite(binary).ok().flatten();
    let more = suite.and_then(|(suite, _)| suite.extensions(&file, url(binary)).ok());
    chain!([file], more.into_iter().flatten().flat_map(|it| [it.input, it.answer])).collect()
}

/// The binary's suite and its file, if it has one.
fn suite(binary: &Binary) -> Result<Option<(SuiteFile, PathBuf)>> {
    let file = suite_file(binary)?;
    if file.symlink_metadata().is_err() {
        return Ok(None);
    }
    let suite =
        serde_norway::from_slice(&pairs::read(&file)?).with_context(|| text::path(&file))?;
    Ok(Some((suite, file)))
}

/// The path that `test-suite` in compete.toml gives, which is from the workspace's root.
fn suite_file(binary: &Binary) -> Result<PathBuf> {
    let named = binary.package.metadata["cargo-compete"]["config"].as_str();
    let above = binary.root.ancestors().map(|folder| folder.join("compete.toml"));
    let file = chain!(named.map(|it| binary.root.join(it)), above).find(|it| it.is_file());
    let Some(file) = file.filter(|_| entry(binary).is_some()) else {
        return filled_in(USUAL_PATH, binary);
    };
    let read = || {
        let Configuration { test_suite } = toml::from_str(&files::read_text(&file)?)?;
        filled_in(test_suite.as_deref().unwrap_or(USUAL_PATH), binary)
    };
    read().with_context(|| text::path(&file))
}

/// Fills in a Liquid template. It knows cargo-compete's variables, and the filters for letter case.
fn filled_in(template: &str, binary: &Binary) -> Result<PathBuf> {
    let contest = url(binary).and_then(|url| {
        let mut parts =
            url.split('/').skip_while(|it| !["contests", "contest", "problem"].contains(it));
        parts.nth(1).filter(|_| url.contains("atcoder.jp/") || url.contains("codeforces.com/"))
    });
    let (mut path, mut end) = (String::new(), 0);
    for found in Regex::new(r"\{\{(.*?)\}\}|\{%.*?%\}")?.captures_iter(template) {
        let whole = found.get(0).expect("a match has a group 0");
        let mut value = String::new();
        for word in found.get(1).unwrap_or(whole).as_str().split('|').map(str::trim) {
            value = match word {
                "manifest_dir" => binary.root.to_string_lossy().into(),
                "contest" => contest.unwrap_or_default().into(),
                "bin_name" => binary.target.name.clone(),
                "bin_alias" | "problem" => alias(binary).into(),
                "downcase" => value.to_lowercase(),
                "upcase" => value.to_uppercase(),
                "kebabcase" => kebab_case(&value)?,
                _ => bail!(say!(
                    "`test-suite` has {word:?}, which is not supported",
                    "`test-suite` 里的 {word:?} 不受支持",
                )),
            };
        }
        path += &format!("{}{value}", &template[end..whole.start()]);
        end = whole.end();
    }
    Ok(binary.workspace_root.join(path + &template[end..]).components().collect())
}

fn kebab_case(name: &str) -> Result<String> {
    let spaced = Regex::new("([a-z][0-9]*)([A-Z])")?.replace_all(name, "$1 $2").to_lowercase();
    Ok(spaced.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).join("-"))
}
