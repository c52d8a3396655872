//! What cargo-compete keeps of a problem: its address in the manifest, and `testcases/<alias>.yml`.

use super::binary::Binary;
use super::comparison::Comparison;
use super::judges;
use super::manifest::{Host, Settings};
use super::pairs::{self, Pair};
use super::workspace::{Workspace, cache_folder};
use crate::common::{files, text};
use crate::process::Limits;
use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use itertools::{Itertools, chain};
use judge_compare::KattisRule;
use judge_toolchain::Store;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_norway::with::singleton_map;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SuiteFile {
    #[serde(rename = "type")]
    kind: SuiteType,
    timelimit: Option<TimeLimit>,
    #[serde(default, rename = "match", with = "singleton_map")]
    rule: Option<Match>,
    cases: Option<Vec<Case>>,
    extend: Option<Vec<Extension>>,
}

#[derive(Deserialize, PartialEq)]
enum SuiteType {
    Batch,
    Interactive,
    Unsubmittable,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
struct TimeLimit(#[serde(with = "humantime_serde")] Duration);

#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
enum Match {
    Exact,
    SplitWhitespace,
    Lines,
    Float { relative_error: Option<f64>, absolute_error: Option<f64> },
    Checker(IgnoredAny),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: Option<String>,
    #[serde(rename = "in")]
    input: String,
    out: Option<String>,
    timelimit: Option<TimeLimit>,
    #[serde(default, rename = "match", with = "singleton_map")]
    rule: Option<Match>,
}

/// More cases, in files of their own.
#[derive(Deserialize)]
struct Extension {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    path: PathBuf,
    #[serde(rename = "in")]
    input: Option<String>,
    out: Option<String>,
    timelimit: Option<TimeLimit>,
    #[serde(default, rename = "match", with = "singleton_map")]
    rule: Option<Match>,
}

/// A key of the binary's entry in `[package.metadata.cargo-compete]`.
fn entry<'a>(binary: &'a Binary, key: &str) -> Option<&'a str> {
    let table = if binary.target.is_example() { "example" } else { "bin" };
    binary.package.metadata["cargo-compete"][table][&binary.target.name][key].as_str()
}

/// The binary's suite and its file, if it has one.
fn suite(binary: &Binary) -> Result<Option<(SuiteFile, PathBuf)>> {
    let alias = entry(binary, "alias").unwrap_or(&binary.target.name);
    let file = binary.testcases().join(format!("{alias}.yml"));
    if file.symlink_metadata().is_err() {
        return Ok(None);
    }
    let suite =
        serde_norway::from_slice(&pairs::read(&file)?).with_context(|| text::path(&file))?;
    Ok(Some((suite, file)))
}

/// The judge that the problem's address names, and the suite's limit and comparison.
pub fn settings(binary: &Binary) -> Result<Settings> {
    let url = entry(binary, "problem");
    let home = url.and_then(|url| judges::showing(url, ""));
    let usual_memory = home.as_ref().and_then(|(judge, ..)| judge.new_problem.memory_limit_mb);
    let settings = Settings {
        url: url.map(String::from),
        memory_limit_mb: usual_memory.and_then(NonZeroU32::new),
        hosts: Vec::from_iter(home.map(|(judge, _, id)| Host { id: Some(id), ..Host::on(judge) })),
        ..Settings::default()
    };
    let Some((suite, file)) = suite(binary)? else { return Ok(settings) };
    suite.added_to(settings, &file).with_context(|| text::path(&file))
}

/// The suite's cases, and then those that it is extended with.
pub fn pairs(binary: &Binary, workspace: Option<&Workspace>) -> Result<Vec<Pair>> {
    let Some((suite, file)) = suite(binary)? else { return Ok(Vec::new()) };
    let lifetime = Duration::from_secs(24 * 3600);
    let store = Store { folder: cache_folder(workspace)?.join("cases"), lifetime };
    suite.pairs(&file, &store).with_context(|| text::path(&file))
}

impl SuiteFile {
    fn added_to(&self, settings: Settings, file: &Path) -> Result<Settings> {
        ensure!(self.kind != SuiteType::Unsubmittable, "the problem is Unsubmittable");
        let time_ms = self.timelimit.map_or(Limits::GENEROUS.time_ms.into(), |it| it.0.as_millis());
        let time_ms = u32::try_from(time_ms).ok().and_then(NonZeroU32::new);
        let needs = |what| Comparison::Unsupported(format!("{}: {what}", text::path(file)));
        let compare = match self.rule {
            _ if self.kind == SuiteType::Interactive => {
                Some(needs("the problem is Interactive; name its judge's side with --interactor"))
            }
            Some(Match::Checker(_)) => Some(needs(
                "a Checker's shell command is not run; name a checker with --checker, or a rule \
                 with --compare",
            )),
            Some(Match::Exact) => Some(Comparison::Exact),
            Some(Match::Lines) => Some(Comparison::Lines),
            Some(Match::SplitWhitespace) => Some(Comparison::Tokens),
            Some(Match::Float { relative_error, absolute_error }) => {
                let mut errors = chain!(relative_error, absolute_error);
                let is_sensible = errors.all(|it| (0.0..f64::INFINITY).contains(&it));
                ensure!(is_sensible, "the errors of a Float must be 0 or more");
                Some(Comparison::Kattis(KattisRule {
                    case_sensitive: true,
                    space_change_sensitive: false,
                    absolute_tolerance: absolute_error,
                    relative_tolerance: relative_error,
                }))
            }
            None => None,
        };
        let time_limit_ms = Some(time_ms.context("the timelimit must be from 1ms to a month")?);
        Ok(Settings { time_limit_ms, compare, ..settings })
    }

    fn pairs(&self, file: &Path, store: &Store) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        for (case, number) in self.cases.iter().flatten().zip(1..) {
            let name = case.name.clone().unwrap_or(format!("case-{number}"));
            self.ensure_same_rules(&format!("the case {name:?}"), case.timelimit, &case.rule)?;
            let folder = store.entry((&case.input, &case.out), |new| {
                files::generate(&new.join("case.in"), &case.input)?;
                case.out.iter().try_for_each(|out| files::generate(&new.join("case.out"), out))
            })?;
            let [input, answer] = ["case.in", "case.out"].map(|name| folder.join(name));
            pairs.push(Pair { name, input, answer, listed_in: Some(file.into()) });
        }
        for extension in self.extend.iter().flatten() {
            self.ensure_same_rules("an entry of `extend`", extension.timelimit, &extension.rule)?;
            pairs.extend(extension.pairs(file)?);
        }
        Ok(pairs)
    }

    fn ensure_same_rules(
        &self,
        what: &str,
        timelimit: Option<TimeLimit>,
        rule: &Option<Match>,
    ) -> Result<()> {
        let has_own_limit = timelimit.is_some() && timelimit != self.timelimit;
        ensure!(!has_own_limit, "{what} has a `timelimit` of its own, which is not supported");
        let has_own_rule = rule.is_some() && *rule != self.rule;
        ensure!(!has_own_rule, "{what} has a `match` of its own, which is not supported");
        Ok(())
    }
}

impl Extension {
    /// An input and an answer belong together if their files have the same name.
    fn pairs(&self, suite: &Path) -> Result<Vec<Pair>> {
        match &*self.kind {
            "Text" => ensure!(self.input.is_some(), "an `extend` of type Text needs an `in`"),
            "SystemTestCases" => bail!(
                "SystemTestCases are not downloaded; remove that entry of `extend`, or list the \
                 files in one of type Text"
            ),
            other => bail!("`extend` has no type {other:?}"),
        }
        let folder: PathBuf = suite.with_file_name("").join(&self.path).components().collect();
        let [inputs, answers] = [&self.input, &self.out].map(|it| files_like(it, &folder));
        let (inputs, answers) = (inputs?, answers?);
        let pair = |name: &String| {
            let half = |files: &BTreeMap<_, PathBuf>| files.get(name).cloned().unwrap_or_default();
            let (input, answer) = (half(&inputs), half(&answers));
            Pair { name: name.clone(), input, answer, listed_in: Some(suite.into()) }
        };
        Ok(chain!(inputs.keys(), answers.keys()).unique().map(pair).collect())
    }
}

/// Maps the names without extensions to the files. A pattern with no `/` fits at any depth.
fn files_like(pattern: &Option<String>, folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut found = BTreeMap::new();
    let Some(pattern) = pattern.as_ref().filter(|_| folder.exists()) else { return Ok(found) };
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let glob = Pattern::new(&format!("{anywhere}{}", pattern.trim_start_matches('/')))
        .with_context(|| format!("{pattern:?} is no pattern"))?;
    let (require_literal_separator, require_literal_leading_dot) = (true, true);
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator,
        require_literal_leading_dot,
    };
    for entry in WalkDir::new(folder).follow_links(true) {
        let file = entry?.into_path();
        if file.is_file() && glob.matches_path_with(file.strip_prefix(folder)?, options) {
            let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if let Some(other) = found.insert(name, file.clone()) {
                bail!("{} and {} have the same name", text::path(&file), text::path(&other));
            }
        }
    }
    Ok(found)
}
