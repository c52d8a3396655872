//! Creates a problem's folders, whole or not at all.

use crate::common::messages::wrong_call;
use crate::common::{files, text};
use crate::problem::judges::{self, Judge, Language};
use crate::problem::manifest::Settings;
use crate::problem::pairs::NewPair;
use crate::problem::{Conditions, Target, Workspace};
use crate::process::uninterrupted;
use anyhow::{Context, Result};
use std::fs;

pub const SKELETON: &str = include_str!("../../assets/skeleton.rs");
const CHECKER: &str = include_str!("../../assets/checker.rs");

/// Rust's keywords and own crates, and the folders that Cargo keeps beside its executables.
const RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield test core std alloc proc_macro deps examples build incremental";

/// What `listen` names as the interactor of an interactive problem, for its solver to write.
pub const INTERACTOR: &str = "interactor.py";

/// A problem to be. Its texts may come from anywhere, and go only into TOML strings and test files.
#[derive(Debug, Default)]
pub struct Draft {
    pub slug: String,
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    /// The judge, and the problem's id there.
    pub home: Option<(&'static Judge, String)>,
    /// The judge wants `FILES.in` and `FILES.out`.
    pub files: Option<String>,
    pub has_checker: bool,
    pub is_interactive: bool,
    pub samples: Vec<(String, String)>,
}

impl Draft {
    /// A slug such as `poj-1915` or `codeforces-1520-g` tells the judge and the id.
    pub fn named(slug: &str) -> Self {
        let home = judges::all().iter().find_map(|judge| {
            let id =
                slug.strip_prefix(&judge.name)?.strip_prefix('-').filter(|id| !id.is_empty())?;
            Some((judge, judge.ids.id_in_slug(id)))
        });
        Draft { slug: slug.into(), title: slug.into(), home, ..Draft::default() }
    }

    fn judge(&self) -> Option<&'static Judge> {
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

    /// Moves on to `slug-2`, `slug-3` and so on while the slug is some other problem's.
    pub fn avoid_taken_slugs(&mut self, workspace: &Workspace) {
        let first = self.slug.clone();
        for number in 2.. {
            let is_taken = workspace.problem_folder(&self.slug).exists()
                || objection(&self.slug).is_some()
                || is_a_package(workspace, &self.slug);
            if !is_taken
                || Target::named(&self.slug).is_ok_and(|old| self.is_same_as(&old.settings))
            {
                return;
            }
            // A slug may have 64 characters.
            self.slug = format!("{first:.56}-{number}");
        }
    }

    /// One problem may have several addresses, and one address may show several problems.
    fn is_same_as(&self, old: &Settings) -> bool {
        let has_same_id = self.home.as_ref().is_some_and(|(judge, id)| {
            old.host(judge)
                .and_then(|host| host.id.as_ref())
                .is_some_and(|old| old.eq_ignore_ascii_case(id))
        });
        match &old.url {
            None => has_same_id,
            url => old.title == self.title && (has_same_id || *url == self.url),
        }
    }
}

pub fn create(workspace: &Workspace, draft: &Draft, main: &str) -> Result<()> {
    let folder = workspace.problem_folder(&draft.slug);
    if let Some(objection) = objection(&draft.slug) {
        return Err(wrong_call(format!("{:?} cannot be a slug: {objection}", draft.slug)));
    } else if folder.symlink_metadata().is_ok() {
        return Err(wrong_call(format!("{} exists, and is left as it is", text::path(&folder))));
    } else if is_a_package(workspace, &draft.slug) {
        return Err(wrong_call(format!(
            "the workspace already uses a package named {}",
            draft.slug
        )));
    }
    uninterrupted(|| write(workspace, draft, main))
        .with_context(|| format!("cannot create {}", text::path(&folder)))
}

/// It is built aside and moved in: a folder under problems/ with no manifest breaks all of cargo.
fn write(workspace: &Workspace, draft: &Draft, main: &str) -> Result<()> {
    let aside = tempfile::Builder::new().prefix(".new-").tempdir_in(&workspace.root)?;
    let staged = aside.path().join("problem");
    files::generate(&staged.join("Cargo.toml"), manifest(draft))?;
    files::generate(&staged.join("src/main.rs"), main)?;
    if draft.has_checker {
        files::generate(&staged.join("checker.rs"), CHECKER)?;
    }
    let data = workspace.data_folder(&draft.slug);
    let samples = if data.is_dir() { data.clone() } else { aside.path().join("data") };
    fs::create_dir_all(&samples)?;
    for (input, answer) in &draft.samples {
        let (input, answer) = (input.as_bytes(), Some(answer.as_bytes()));
        NewPair { input, answer, judges: None }.add(&samples, "sample")?;
    }
    fs::rename(samples, &data).with_context(|| format!("cannot create {}", text::path(&data)))?;
    Ok(fs::rename(staged, workspace.problem_folder(&draft.slug))?)
}

fn objection(slug: &str) -> Option<&'static str> {
    if !slug.starts_with(|first: char| first.is_ascii_alphabetic()) {
        Some("it must begin with a letter, as in poj-1324")
    } else if !text::is_plain_name(slug) {
        Some("it may have only letters, digits, `-` and `_`")
    } else if slug.len() > 64 {
        Some("it may have at most 64 characters")
    } else if RESERVED.split(' ').any(|word| word == slug.replace('-', "_")) {
        Some("Rust or Cargo reserves that name")
    } else {
        None
    }
}

/// Whether a problem of this name would clash with a package or make `--package` ambiguous.
fn is_a_package(workspace: &Workspace, slug: &str) -> bool {
    let alike = |name: &str| name.replace('-', "_").eq_ignore_ascii_case(&slug.replace('-', "_"));
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let locked = lock.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
    let slugs = workspace.slugs().unwrap_or_default();
    locked.chain(slugs.iter().map(String::as_str)).any(alike)
}

fn manifest(draft: &Draft) -> String {
    let Draft { slug, title, url, home, .. } = draft;
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let url = url.as_ref().map_or(String::new(), |url| format!("url = {}\n", quoted(url)));
    let files =
        draft.files.as_ref().map_or(String::new(), |it| format!(", files = {}", quoted(it)));
    let hosts = match home {
        Some((judge, id)) => {
            format!("[{{ judge = {}, id = {}{files} }}]", quoted(&judge.name), quoted(id))
        }
        None => r#"[] # such as [{ judge = "poj", id = "1324" }]"#.to_string(),
    };
    let edition = match draft.judge().map(|judge| &judge.language) {
        Some(Language::Rust(rust)) if rust.editions[0] != Conditions::EDITION => {
            format!("edition = {}", quoted(&rust.editions[0]))
        }
        _ => "edition.workspace = true".into(),
    };
    let mut judging = String::new();
    if draft.has_checker {
        judging += "compare = { checker = \"checker.rs\" }\n";
    }
    if draft.is_interactive {
        judging += &format!("interactor = {}\n", quoted(INTERACTOR));
    }
    format!(
        r#"[package]
name = "{slug}"
version.workspace = true
{edition}
license.workspace = true
publish = false

[package.metadata.judge]
title = {title}
{url}time-limit-ms = {time}
memory-limit-mb = {memory}
{judging}hosts = {hosts}

[dependencies]
bfs-kit.workspace = true
itertools.workspace = true
proconio.workspace = true
"#,
        title = quoted(title),
        time = draft.time_limit_ms(),
        memory = draft.memory_limit_mb(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::manifest::Manifest;

    #[test]
    fn only_names_that_cargo_takes_are_slugs() {
        for slug in
            ["", "1a", "-a", "a b", "../a", "a/b", "a.rs", "é", "fn", "test", "proc-macro", "deps"]
        {
            assert!(objection(slug).is_some(), "{slug:?}");
        }
        assert_eq!(["a", "poj-1324", "ABC_1"].map(objection), [None; 3]);
    }

    #[test]
    fn a_slug_tells_the_judge_its_id_its_usual_limits_and_its_edition() {
        for (slug, part) in [
            ("codeforces-1520-g", r#"{ judge = "codeforces", id = "1520-G" }"#),
            ("luogu-p1443", r#"{ judge = "luogu", id = "P1443" }"#),
            ("atcoder-abc176-d", r#"id = "abc176_d""#),
            ("atcoder-abc176-d", r#"edition = "2024""#),
            (
                "library-checker-shortest-path",
                r#"{ judge = "library-checker", id = "shortest_path" }"#,
            ),
            ("hdu-1241", "time-limit-ms = 1000\nmemory-limit-mb = 32\n"),
            ("pojam-1", "hosts = []"),
        ] {
            let text = manifest(&Draft::named(slug));
            assert!(text.contains(part), "{text}");
        }
    }

    #[test]
    fn any_title_comes_back_from_the_manifest_as_it_went_in() {
        for title in ["\"\n[dependencies]\nevil = \"1", "'''\"\"\"\\", "迷宫\0\x1b\r"] {
            let (slug, url) = ("a".into(), Some(title.into()));
            let text = manifest(&Draft { slug, title: title.into(), url, ..Draft::default() });
            let read = Manifest::parse(&text).unwrap().package.metadata.judge;
            assert_eq!((read.title.as_str(), read.url.as_deref()), (title, Some(title)));
        }
    }
}
