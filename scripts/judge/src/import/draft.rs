//! What is known of a new problem, and the settings that are stored for it.

use super::sources::{CHECKER, INTERACTOR};
use crate::problem::Conditions;
use crate::problem::judges::{self, Judge};
use crate::problem::manifest::Settings;

/// A problem to be. Its texts may come from anywhere, and go only into TOML strings and test files.
#[derive(Debug, Default)]
pub struct Draft {
    pub slug: String,
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    /// The judge, and the problem's id there.
    pub home: Option<(&'static Judge, Option<String>)>,
    /// The judge wants `FILES.in` and `FILES.out`.
    pub files: Option<String>,
    pub has_checker: bool,
    pub has_generator: bool,
    pub is_interactive: bool,
    pub samples: Vec<(String, String)>,
}

impl Draft {
    /// A slug such as `poj-1915` or `codeforces-1520-g` tells the judge and the id, unless another
    /// judge is `chosen`.
    pub fn named(slug: &str, chosen: Option<&'static Judge>) -> Self {
        let home = judges::all().iter().find_map(|judge| {
            let id =
                slug.strip_prefix(&judge.name)?.strip_prefix('-').filter(|id| !id.is_empty())?;
            Some((judge, Some(judge.ids.id_in_slug(id))))
        });
        let home = home.filter(|(judge, _)| chosen.is_none_or(|it| it.name == judge.name));
        let home = home.or(chosen.map(|judge| (judge, None)));
        Draft { slug: slug.into(), title: slug.into(), home, ..Draft::default() }
    }

    pub(super) fn judge(&self) -> Option<&'static Judge> {
        self.home.as_ref().map(|(judge, _)| *judge)
    }

    pub fn time_limit_ms(&self) -> u32 {
        let usual = self.judge().and_then(|judge| judge.new_problem.time_limit_ms);
        self.time_limit_ms.or(usual).unwrap_or(Conditions::TIME_LIMIT_MS)
    }

    pub fn memory_limit_mb(&self) -> u32 {
        let usual =
            |it: &Judge| it.new_problem.memory_limit_mb.or(it.usual_memory_mb.map(u32::from));
        self.memory_limit_mb.or(self.judge().and_then(usual)).unwrap_or(Conditions::MEMORY_LIMIT_MB)
    }

    /// One problem may have several addresses, and one address may show several problems.
    pub(super) fn is_same_as(&self, old: &Settings) -> bool {
        let has_same_id = self.home.as_ref().is_some_and(|(judge, id)| {
            let ids = old.host(judge).and_then(|host| host.id.as_ref()).zip(id.as_ref());
            ids.is_some_and(|(old, new)| old.eq_ignore_ascii_case(new))
        });
        match &old.url {
            None => has_same_id,
            url => old.title == self.title && (has_same_id || *url == self.url),
        }
    }

    /// The keys of `[package.metadata.judge]`. `file_of` names the file of a helper.
    pub(super) fn settings(&self, file_of: impl Fn(&str) -> String) -> String {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let mut lines = vec![format!("title = {}", quoted(&self.title))];
        lines.extend(self.url.as_ref().map(|url| format!("url = {}", quoted(url))));
        lines.push(format!("time-limit-ms = {}", self.time_limit_ms()));
        lines.push(format!("memory-limit-mb = {}", self.memory_limit_mb()));
        let [checker, interactor] = [CHECKER, INTERACTOR].map(|it| quoted(&file_of(it)));
        lines.extend(self.has_checker.then(|| format!("compare = {{ checker = {checker} }}")));
        lines.extend(self.is_interactive.then(|| format!("interactor = {interactor}")));
        lines.push(match &self.home {
            Some((judge, id)) => {
                let [id, files] = [("id", id), ("files", &self.files)].map(|(key, value)| {
                    value.as_ref().map_or(String::new(), |it| format!(", {key} = {}", quoted(it)))
                });
                format!("hosts = [{{ judge = {}{id}{files} }}]", quoted(&judge.name))
            }
            None => r#"hosts = [] # such as [{ judge = "poj", id = "1324" }]"#.into(),
        });
        lines.join("\n") + "\n"
    }
}
