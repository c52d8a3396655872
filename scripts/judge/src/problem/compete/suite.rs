//! A cargo-compete test suite: its cases, its time limit and its comparison.

use crate::common::locale::{either, say};
use crate::common::{files, text};
use crate::problem::comparison::Comparison;
use crate::problem::manifest::Settings;
use crate::problem::pairs::Pair;
use crate::problem::workspace::users_cache;
use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use itertools::{Itertools, chain};
use judge_compare::Rule;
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
pub struct SuiteFile {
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
    /// The address of the problem whose system tests these are, if it is not the binary's.
    problem: Option<String>,
    #[serde(rename = "in")]
    input: Option<String>,
    out: Option<String>,
    timelimit: Option<TimeLimit>,
    #[serde(default, rename = "match", with = "singleton_map")]
    rule: Option<Match>,
}

impl SuiteFile {
    pub fn settings(&self, file: &Path) -> Result<Settings> {
        ensure!(
            self.kind != SuiteType::Unsubmittable,
            either("the problem is Unsubmittable", "这道题的类型是 Unsubmittable，无法评测")
        );
        let needs = |what| Comparison::Unsupported(format!("{}: {what}", text::path(file)));
        let compare = match self.rule {
            _ if self.kind == SuiteType::Interactive => Some(needs(either(
                "the problem is Interactive; name its judge's side with --interactor",
                "这是交互题；请用 --interactor 指定交互器",
            ))),
            Some(Match::Checker(_)) => Some(needs(either(
                "a Checker's shell command is not run; name a checker with --checker, or a rule \
                 with --compare",
                "不会运行 Checker 的 shell 命令；请用 --checker 指定检查器，或用 --compare 指定比较方式",
            ))),
            Some(Match::Exact) => Some(Comparison::Exact),
            Some(Match::Lines) => Some(Comparison::Compete(Rule::ExactLines)),
            Some(Match::SplitWhitespace) => Some(Comparison::Tokens),
            Some(Match::Float { relative_error, absolute_error }) => {
                let [relative, absolute] =
                    [relative_error, absolute_error].map(|it| it.unwrap_or(0.0));
                ensure!(
                    [relative, absolute].iter().all(|it| (0.0..f64::INFINITY).contains(it)),
                    either("the errors of a Float must be 0 or more", "Float 的误差不能小于 0")
                );
                Some(Comparison::Compete(Rule::FloatLines { absolute, relative }))
            }
            None => None,
        };
        let time_limit_ms = self.timelimit.map(|TimeLimit(limit)| {
            u32::try_from(limit.as_millis()).ok().and_then(NonZeroU32::new).context(either(
                "the timelimit must be from 1ms to a month",
                "timelimit 必须在 1 毫秒到一个月之间",
            ))
        });
        Ok(Settings { time_limit_ms: time_limit_ms.transpose()?, compare, ..Settings::default() })
    }

    /// `url` is the problem's address.
    pub fn pairs(&self, file: &Path, url: Option<&str>, store: &Store) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        for (case, number) in self.cases.iter().flatten().zip(1..) {
            let name = case.name.clone().unwrap_or(format!("case-{number}"));
            let what = say!("the case {name:?}", "测试点 {name:?}");
            self.ensure_same_rules(&what, case.timelimit, &case.rule)?;
            let folder = store.entry((&case.input, &case.out), |new| {
                files::generate(&new.join("case.in"), &case.input)?;
                case.out.iter().try_for_each(|out| files::generate(&new.join("case.out"), out))
            })?;
            let [input, answer] = ["case.in", "case.out"].map(|name| folder.join(name));
            pairs.push(Pair { name, input, answer, listed_in: Some(file.into()) });
        }
        Ok(chain!(pairs, self.extensions(file, url)?).collect())
    }

    /// The pairs that `extend` adds.
    pub fn extensions(&self, file: &Path, url: Option<&str>) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        for extension in self.extend.iter().flatten() {
            let what = either("an entry of `extend`", "`extend` 的一项");
            self.ensure_same_rules(what, extension.timelimit, &extension.rule)?;
            pairs.extend(extension.pairs(file, url)?);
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
        let has_own_rule = rule.is_some() && *rule != self.rule;
        let key = if has_own_limit { "timelimit" } else { "match" };
        ensure!(
            !has_own_limit && !has_own_rule,
            say!(
                "{what} has a `{key}` of its own, which is not supported",
                "{what} 单独设置了 `{key}`，这不受支持",
            )
        );
        Ok(())
    }
}

impl Extension {
    /// An input and an answer belong together if their files have the same name.
    fn pairs(&self, suite: &Path, url: Option<&str>) -> Result<Vec<Pair>> {
        let (folder, patterns) = match &*self.kind {
            "Text" => {
                ensure!(
                    self.input.is_some(),
                    either(
                        "an `extend` of type Text needs an `in`",
                        "Text 类型的 `extend` 需要 `in`"
                    )
                );
                let folder = suite.with_file_name("").join(&self.path).components().collect();
                (folder, [self.input.as_deref(), self.out.as_deref()])
            }
            "SystemTestCases" => {
                let folder = self.problem.as_deref().or(url).and_then(downloads);
                let folder = folder.filter(|it| it.join("in").is_dir()).context(either(
                    "its SystemTestCases are not downloaded; run `cargo compete download --full`",
                    "SystemTestCases 还没有下载；请运行 `cargo compete download --full`",
                ))?;
                (folder, [Some("/in/*.txt"), Some("/out/*.txt")])
            }
            other => {
                bail!(say!("`extend` has no type {other:?}", "`extend` 没有 {other:?} 这种类型"))
            }
        };
        let [inputs, answers] = patterns.map(|it| files_like(it, &folder));
        let (inputs, answers) = (inputs?, answers?);
        let pair = |name: &String| {
            let half = |files: &BTreeMap<_, PathBuf>| files.get(name).cloned().unwrap_or_default();
            let (input, answer) = (half(&inputs), half(&answers));
            Pair { name: name.clone(), input, answer, listed_in: Some(suite.into()) }
        };
        Ok(chain!(inputs.keys(), answers.keys()).unique().map(pair).collect())
    }
}

/// The folder in which cargo-compete keeps the system tests of the problem at this address.
fn downloads(url: &str) -> Option<PathBuf> {
    let cache = match cfg!(target_os = "macos") {
        true => std::env::home_dir()?.join("Library/Caches"),
        false => users_cache()?,
    };
    let address = url.split_once("://")?.1.split(['?', '#']).next()?;
    let parts = address.split('/').filter(|part| *part != "..");
    Some(parts.fold(cache.join("cargo-compete/system-test-cases"), |it, part| it.join(part)))
}

/// Maps the names without extensions to the files. A pattern with no `/` fits at any depth.
fn files_like(pattern: Option<&str>, folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut found = BTreeMap::new();
    let Some(pattern) = pattern.filter(|_| folder.exists()) else { return Ok(found) };
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let glob = Pattern::new(&format!("{anywhere}{}", pattern.trim_start_matches('/')))
        .with_context(|| say!("{pattern:?} is no pattern", "{pattern:?} 不是合法的通配符"))?;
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
                let [file, other] = [file, other].map(|it| text::path(&it));
                bail!(say!("{file} and {other} have the same name", "{file} 和 {other} 重名"));
            }
        }
    }
    Ok(found)
}
