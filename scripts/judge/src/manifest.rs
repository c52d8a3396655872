//! `[package.metadata.judge]`, the stored format that `docs/problems.md` describes.

use crate::compare::Compare;
use crate::judges::{self, Judge};
use crate::runner::Limits;
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use serde::Deserialize;
use std::num::NonZeroU32;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    /// The statement.
    pub url: Option<String>,
    pub time_limit_ms: NonZeroU32,
    pub memory_limit_mb: NonZeroU32,
    /// The limit is from the command line, so it holds on every judge.
    #[serde(skip)]
    pub memory_is_given: bool,
    pub output_limit_mb: NonZeroU32,
    pub compare: Compare,
    /// The first is the home judge.
    pub hosts: Vec<Host>,
}

/// The problem on one judge.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Host {
    pub judge: String,
    pub id: Option<String>,
    /// The program reads `FILES.in` and writes `FILES.out`.
    pub files: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            title: String::new(),
            url: None,
            time_limit_ms: const { NonZeroU32::new(2000).unwrap() },
            memory_limit_mb: const { NonZeroU32::new(256).unwrap() },
            output_limit_mb: const { NonZeroU32::new(64).unwrap() },
            memory_is_given: false,
            compare: Compare::Exact,
            hosts: Vec::new(),
        }
    }
}

/// What the tool reads of a problem's Cargo.toml.
#[derive(Deserialize)]
pub struct Manifest {
    pub package: Package,
    #[serde(default, rename = "example")]
    pub examples: Vec<Example>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    #[serde(default)]
    pub metadata: Metadata,
}

#[derive(Default, Deserialize)]
pub struct Metadata {
    #[serde(default)]
    pub judge: Settings,
}

#[derive(Clone, Deserialize)]
pub struct Example {
    pub name: String,
    pub path: Option<String>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let manifest: Manifest = toml::from_str(text)?;
        manifest.package.metadata.judge.validate()?;
        Ok(manifest)
    }
}

impl Settings {
    fn validate(&self) -> Result<()> {
        if let Compare::Float(tolerance) = self.compare {
            let sensible = tolerance.is_finite() && tolerance >= 0.0;
            ensure!(sensible, "the float tolerance must be 0 or more, not {tolerance}");
        }
        ensure!(
            self.hosts.iter().map(|host| &host.judge).all_unique(),
            "`hosts` lists a judge twice"
        );
        for host in &self.hosts {
            let judge =
                judges::named(&host.judge).map_err(|error| anyhow!("in `hosts`: {error}"))?;
            if let Some(files) = &host.files {
                ensure!(judge.uses_files, "`files` is set for {}, which uses stdin", judge.name);
                let plain = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
                let valid = !files.is_empty() && files.chars().all(plain);
                ensure!(valid, "`files` takes letters, digits, `-` and `_`, not {files:?}");
            }
        }
        Ok(())
    }

    pub fn host(&self, judge: &Judge) -> Option<&Host> {
        self.hosts.iter().find(|host| host.judge == judge.name)
    }

    /// The problem's own limits, or those that it has on a judge.
    pub fn limits(&self, judge: Option<&Judge>) -> Limits {
        let host = judge.and_then(|judge| self.host(judge));
        let time = host.and_then(|host| host.time_limit_ms).unwrap_or(self.time_limit_ms);
        let memory = host.and_then(|host| host.memory_limit_mb).unwrap_or(self.memory_limit_mb);
        let is_a_guess = host.is_none() && !self.memory_is_given;
        let usual = judge.filter(|_| is_a_guess).and_then(|judge| judge.usual_memory_mb);
        let memory_mb = u64::from(memory.get()).min(usual.unwrap_or(u64::MAX));
        Limits {
            time_ms: time.get().into(),
            memory_mb,
            stack_mb: judge.and_then(|judge| judge.stack_mb).unwrap_or(memory_mb),
            output_mb: self.output_limit_mb.get().into(),
        }
    }

    /// A judge's whitespace rule loosens an exact comparison, and leaves the others alone.
    pub fn rule<'a>(&'a self, judge: Option<&'a Judge>) -> &'a Compare {
        let looser = judge.and_then(|judge| judge.compare.as_ref());
        looser.filter(|_| self.compare == Compare::Exact).unwrap_or(&self.compare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(keys: &str) -> Result<Settings> {
        let text = format!("[package]\nname = 'a'\n[package.metadata.judge]\n{keys}");
        Ok(Manifest::parse(&text)?.package.metadata.judge)
    }

    /// Users have stored these keys, so this text must always open, and mean the same.
    #[test]
    fn every_documented_key_keeps_its_meaning() {
        let all = settings(
            r#"title = "T"
            url = "https://example.com/"
            time-limit-ms = 3000
            memory-limit-mb = 128
            output-limit-mb = 8
            compare = "exact"
            hosts = [
                { judge = "poj", id = "1", time-limit-ms = 1000, memory-limit-mb = 96 },
                { judge = "noi", files = "horse" },
            ]"#,
        )
        .unwrap();
        let limits = |judge: Option<&str>| {
            let limits = all.limits(judge.map(|name| judges::named(name).unwrap()));
            (limits.time_ms, limits.memory_mb, limits.stack_mb, limits.output_mb)
        };
        assert_eq!(limits(None), (3000, 128, 128, 8));
        assert_eq!(limits(Some("poj")), (1000, 96, 1, 8));
        assert_eq!(limits(Some("hdu")), (3000, 32, 1, 8));
        assert_eq!(all.rule(judges::named("luogu").ok()), &Compare::Lines);

        for (text, rule) in [
            ("'lines'", Compare::Lines),
            ("'tokens'", Compare::Tokens),
            ("{ float = 1e-6 }", Compare::Float(1e-6)),
            ("{ checker = 'check.py' }", Compare::Checker("check.py".into())),
        ] {
            let own = settings(&format!("compare = {text}")).unwrap();
            assert_eq!(own.rule(judges::named("kattis").ok()), &rule);
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (keys, cause) in [
            ("time-limit = 1", "unknown field `time-limit`"),
            ("time-limit-ms = 0", "nonzero"),
            ("compare = 'token'", "unknown variant `token`"),
            ("compare = { float = -1.0 }", "0 or more"),
            ("hosts = [{ judge = 'pjo' }]", "the nearest: poj"),
            ("hosts = [{ judge = 'poj', name = '1' }]", "unknown field `name`"),
            ("hosts = [{ judge = 'poj' }, { judge = 'poj' }]", "twice"),
            ("hosts = [{ judge = 'poj', files = 'a' }]", "uses stdin"),
            ("hosts = [{ judge = 'noi', files = '../a' }]", "letters, digits"),
        ] {
            let message = settings(keys).unwrap_err().to_string();
            assert!(message.contains(cause), "{keys}: {message}");
        }
    }
}
