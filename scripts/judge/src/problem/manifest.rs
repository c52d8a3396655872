//! `[package.metadata.judge]`, the stored format that `docs/problems.md` describes.

use super::comparison::Comparison;
use super::judges::{self, Judge};
use super::misplaced;
use crate::common::locale::say;
use crate::common::messages::warn;
use crate::common::text;
use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use judge_to_c::UsizeBits;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// Stands for the statement of a problem that lists no judge.
const NO_JUDGE: &str = "none";

/// What a key means when it is left out is up to `Conditions`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    /// The problem's place in the course.
    pub lesson: Option<NonZeroU32>,
    /// The statement.
    pub url: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub output_limit_mb: Option<NonZeroU32>,
    pub compare: Option<Comparison>,
    /// The width of `usize` in its C file.
    #[serde(deserialize_with = "usize_by_bits")]
    pub usize_bits: UsizeBits,
    pub ignore_case: bool,
    /// How many random inputs `test` draws.
    pub generated_tests: Option<u64>,
    /// The program in the problem's folder that the solution talks to.
    pub interactor: Option<PathBuf>,
    /// The first is the home judge.
    pub hosts: Vec<Host>,
    pub pairs: PairJudges,
}

/// The problem on one judge.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Host {
    #[serde(deserialize_with = "judge_by_name")]
    pub judge: &'static Judge,
    pub id: Option<String>,
    /// The program reads `FILES.in` and writes `FILES.out`.
    pub files: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub compare: Option<Comparison>,
}

/// The judges that a pair is legal for, by the pair's name or by its beginning and a `*`.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct PairJudges(BTreeMap<String, Vec<String>>);

/// What the tool reads of a problem's Cargo.toml.
#[derive(Deserialize)]
pub struct Manifest {
    pub package: PackageTable,
}

#[derive(Deserialize)]
pub struct PackageTable {
    pub name: String,
    #[serde(default)]
    pub metadata: Metadata,
}

#[derive(Default, Deserialize)]
pub struct Metadata {
    #[serde(default)]
    pub judge: Settings,
}

fn judge_by_name<'de, D: Deserializer<'de>>(name: D) -> Result<&'static Judge, D::Error> {
    judges::named(&String::deserialize(name)?).map_err(serde::de::Error::custom)
}

fn usize_by_bits<'de, D: Deserializer<'de>>(bits: D) -> Result<UsizeBits, D::Error> {
    match i64::deserialize(bits)? {
        32 => Ok(UsizeBits::Checked32),
        64 => Ok(UsizeBits::Wrapping64),
        other => Err(serde::de::Error::custom(say!(
            "`usize-bits` is 32 or 64, not {other}",
            "`usize-bits` 只能是 32 或 64，不能是 {other}"
        ))),
    }
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let Manifest { package } = toml::from_str(text)?;
        misplaced::ensure_none(&toml::from_str(text)?)?;
        package.metadata.judge.validate(&package.name)?;
        Ok(Manifest { package })
    }
}

impl Host {
    /// A problem of which nothing is known but its judge.
    pub fn on(judge: &'static Judge) -> Self {
        Host {
            judge,
            id: None,
            files: None,
            time_limit_ms: None,
            memory_limit_mb: None,
            compare: None,
        }
    }
}

impl Settings {
    /// Reads the settings from a file that has nothing else.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        let settings: Settings = toml::from_str(text)?;
        settings.validate(name).map(|()| settings)
    }

    /// What a problem's address tells: its judge, its id, and that judge's usual limits.
    pub fn at(url: &str) -> Self {
        let settings = Settings { url: Some(url.into()), ..Settings::default() };
        let Some((judge, _, id)) = judges::showing(url, "") else { return settings };
        Settings {
            time_limit_ms: judge.new_problem.time_limit_ms.and_then(NonZeroU32::new),
            memory_limit_mb: judge.new_problem.memory_limit_mb.and_then(NonZeroU32::new),
            hosts: vec![Host { id: Some(id), ..Host::on(judge) }],
            ..settings
        }
    }

    /// Fills the gaps in these settings from those of another tool's package.
    pub fn or(self, package: Settings) -> Self {
        Settings {
            url: self.url.or(package.url),
            time_limit_ms: self.time_limit_ms.or(package.time_limit_ms),
            memory_limit_mb: self.memory_limit_mb.or(package.memory_limit_mb),
            output_limit_mb: self.output_limit_mb.or(package.output_limit_mb),
            compare: self.compare.or(package.compare),
            interactor: self.interactor.or(package.interactor),
            hosts: if self.hosts.is_empty() { package.hosts } else { self.hosts },
            ..self
        }
    }

    fn validate(&self, slug: &str) -> Result<()> {
        for comparison in chain!([&self.compare], self.hosts.iter().map(|host| &host.compare)) {
            if let Some(Comparison::Float(tolerance)) = *comparison {
                let sensible = tolerance.is_finite() && tolerance >= 0.0;
                ensure!(
                    sensible,
                    say!(
                        "the float tolerance must be 0 or more, not {tolerance}",
                        "浮点误差不能小于 0，现在是 {tolerance}"
                    )
                );
                if tolerance >= 1.0 {
                    warn(say!(
                        "{slug}: a tolerance of {tolerance} lets almost any number pass",
                        "{slug}：误差是 {tolerance}，几乎任何数都能通过"
                    ));
                }
            }
        }
        let listed = self.hosts.iter().map(|host| &host.judge.name).collect_vec();
        ensure!(
            listed.iter().all_unique(),
            say!("`hosts` lists a judge twice", "`hosts` 里有重复的评测网站")
        );
        for Host { judge, files, .. } in &self.hosts {
            if let Some(files) = files {
                let name = &judge.name;
                let takes_files = judge.uses_files || judge.may_use_files;
                ensure!(
                    takes_files,
                    say!(
                        "`files` is set for {name}, which uses stdin",
                        "{name} 使用标准输入，不能设置 `files`"
                    )
                );
                ensure!(
                    text::is_plain_name(files),
                    say!(
                        "`files` takes letters, digits, `-` and `_`, not {files:?}",
                        "`files` 只能包含字母、数字、`-` 和 `_`，不能是 {files:?}"
                    )
                );
            }
        }
        for judge in self.pairs.0.values().flatten() {
            ensure!(
                listed.contains(&judge),
                say!(
                    "`pairs` names {judge:?}, which is not in `hosts`",
                    "`pairs` 里的 {judge:?} 不在 `hosts` 中"
                )
            );
        }
        Ok(())
    }

    pub fn home(&self) -> Option<&Host> {
        self.hosts.first()
    }

    /// The judges whose statements the problem has, as a generator is told them.
    pub fn statements(&self) -> Vec<&'static str> {
        let listed = self.hosts.iter().map(|host| host.judge.name.as_str());
        listed.pad_using(1, |_| NO_JUDGE).collect()
    }

    /// The one of those that a program for this judge follows: the judge's own, or else the home's.
    pub fn statement_on(&self, judge: Option<&Judge>) -> &'static str {
        let host = judge.and_then(|judge| self.host(judge)).or(self.home());
        host.map_or(NO_JUDGE, |host| &host.judge.name)
    }

    /// The page for submitting to a judge, as nearly as the problem's id and address tell it.
    pub fn where_to_submit(&self, judge: &Judge) -> String {
        let Some(host) = self.host(judge) else { return judge.site.clone() };
        let is_home = self.home().is_some_and(|home| home.judge.name == judge.name);
        let (id, url) = (host.id.as_deref(), self.url.as_deref().filter(|_| is_home));
        let by_rule = judge.submit.iter().find_map(|rule| rule.address(&judge.ids, id, url));
        by_rule.unwrap_or_else(|| url.unwrap_or(&judge.site).to_string())
    }

    pub fn host(&self, judge: &Judge) -> Option<&Host> {
        self.hosts.iter().find(|host| host.judge.name == judge.name)
    }
}

impl PairJudges {
    /// Whether the pair has a line of its own.
    pub fn names(&self, pair: &str) -> bool {
        self.0.contains_key(pair)
    }

    /// Whether the judge may give the pair, by its own line or else the longest pattern that fits.
    pub fn allows(&self, pair: &str, judge: &str) -> bool {
        let fitting = self.0.iter().filter(|(pattern, _)| fits(pattern, pair));
        let longest = fitting.max_by_key(|(pattern, _)| pattern.len()).map(|(_, judges)| judges);
        self.0.get(pair).or(longest).is_none_or(|judges| judges.iter().any(|it| it == judge))
    }

    /// The keys that fit none of these pairs, and so are probably misspelt.
    pub fn unused<'a>(&self, pairs: impl Iterator<Item = &'a str> + Clone) -> Vec<&String> {
        self.0.keys().filter(|pattern| !pairs.clone().any(|pair| fits(pattern, pair))).collect()
    }
}

fn fits(pattern: &str, pair: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == pair, |start| pair.starts_with(start))
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn settings(keys: &str) -> Result<Settings> {
        let text = format!("[package]\nname = 'a'\n[package.metadata.judge]\n{keys}");
        Ok(Manifest::parse(&text)?.package.metadata.judge)
    }

    #[test]
    fn the_submit_address_leads_to_the_problem() {
        for (judge, id, url, address) in [
            ("poj", "1324", "", "http://poj.org/submit?problem_id=1324"),
            ("atcoder", "abc176_d", "", "/contests/abc176/submit?taskScreenName=abc176_d"),
            (
                "atcoder",
                "arc065_a",
                "https://atcoder.jp/contests/abs/tasks/arc065_a",
                "/abs/submit?taskScreenName=arc065_a",
            ),
            ("codeforces", "1520-G", "", "https://codeforces.com/contest/1520/submit/G"),
            ("codeforces", "102323-L", "", "https://codeforces.com/gym/102323/submit/L"),
            (
                "codeforces",
                "7-A",
                "https://codeforces.com/group/x1/contest/7/problem/A",
                "/group/x1/contest/7/submit/A",
            ),
            ("cses", "dsa24k-2300", "https://cses.fi/dsa24k/task/2300", "/dsa24k/task/2300"),
            (
                "hdu",
                "1150-1001",
                "https://acm.hdu.edu.cn/contest/problem?cid=1150&pid=1001",
                "pid=1001",
            ),
            ("hdu", "1150-1001", "", "https://acm.hdu.edu.cn/"),
            ("zoj", "1492", "", "problemSetProblemId=91827364991"),
        ] {
            let url = if url.is_empty() { String::new() } else { format!("url = '{url}'") };
            let problem =
                settings(&format!("hosts = [{{ judge = '{judge}', id = '{id}' }}]\n{url}"));
            let found = problem.unwrap().where_to_submit(judges::named(judge).unwrap());
            assert!(found.ends_with(address), "{found}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (keys, cause) in [
            ("time-limit = 1", "unknown field `time-limit`"),
            ("time-limit-ms = 0", "nonzero"),
            ("usize-bits = 16", "32 or 64"),
            ("compare = 'token'", "unknown variant `token`"),
            ("compare = { float = -1.0 }", "0 or more"),
            ("hosts = [{ judge = 'pjo' }]", "the nearest: poj"),
            ("hosts = [{ judge = 'poj', name = '1' }]", "unknown field `name`"),
            ("hosts = [{ judge = 'poj' }, { judge = 'poj' }]", "twice"),
            ("hosts = [{ judge = 'poj', files = 'a' }]", "uses stdin"),
            ("hosts = [{ judge = 'noi', files = '../a' }]", "letters, digits"),
            ("hosts = [{ judge = 'poj' }]\npairs.a = ['hdu']", "not in `hosts`"),
        ] {
            let message = settings(keys).unwrap_err().to_string();
            assert!(message.contains(cause), "{keys}: {message}");
        }
    }
}
