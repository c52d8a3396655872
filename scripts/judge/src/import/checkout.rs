//! Creates a problem's folders in the checkout, whole or not at all.

use super::draft::Draft;
use super::sources::Start;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::problem::judges::ExportLanguage;
use crate::problem::pairs::NewPair;
use crate::problem::{Conditions, Workspace};
use crate::process::uninterrupted;
use anyhow::{Context, Result};
use std::fs;

/// Rust's keywords and own crates, and the folders that Cargo keeps beside its executables.
const RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where \
    while yield test core std alloc proc_macro deps examples build incremental";

/// Whether something other than a problem has this name.
pub fn is_taken(workspace: &Workspace, slug: &str) -> bool {
    objection(slug).is_some() || is_a_package(workspace, slug)
}

/// Returns the slug.
pub fn create(workspace: &Workspace, draft: &Draft, start: &Start) -> Result<String> {
    let folder = workspace.problem_folder(&draft.slug);
    if let Some(objection) = objection(&draft.slug) {
        return Err(usage_error(format!("{:?} cannot be a slug: {objection}", draft.slug)));
    } else if folder.symlink_metadata().is_ok() {
        return Err(usage_error(format!("{} exists, and is left as it is", text::path(&folder))));
    } else if is_a_package(workspace, &draft.slug) {
        return Err(usage_error(format!(
            "the workspace already uses a package named {}",
            draft.slug
        )));
    }
    uninterrupted(|| write(workspace, draft, start))
        .with_context(|| format!("cannot create {}", text::path(&folder)))?;
    Ok(draft.slug.clone())
}

/// It is built aside and moved in: a folder under problems/ with no manifest breaks all of cargo.
fn write(workspace: &Workspace, draft: &Draft, start: &Start) -> Result<()> {
    let aside = tempfile::Builder::new().prefix(".new-").tempdir_in(&workspace.root)?;
    let staged = aside.path().join("problem");
    files::generate(&staged.join("Cargo.toml"), manifest(draft))?;
    files::generate(&staged.join("src/main.rs"), &start.text)?;
    for helper in start.helpers(draft) {
        files::generate(&staged.join(helper.name), helper.text)?;
    }
    let data = workspace.data_folder(&draft.slug);
    let samples = if data.is_dir() { data.clone() } else { aside.path().join("data") };
    fs::create_dir_all(&samples)?;
    for (input, answer) in &draft.samples {
        let (input, answer) = (input.as_bytes(), Some(answer.as_bytes()));
        NewPair { input, answer, ..NewPair::default() }.add(&samples, "sample")?;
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
    let (slug, settings) = (&draft.slug, draft.settings(str::to_string));
    let edition = match draft.judge().map(|judge| &judge.language) {
        Some(ExportLanguage::Rust(rust)) if rust.editions[0] != Conditions::EDITION => {
            format!("edition = {:?}", rust.editions[0])
        }
        _ => "edition.workspace = true".into(),
    };
    format!(
        r#"[package]
name = "{slug}"
version.workspace = true
{edition}
license.workspace = true
publish = false

[package.metadata.judge]
{settings}
[dependencies]
bfs-kit.workspace = true
itertools.workspace = true
proconio.workspace = true
"#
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
            let text = manifest(&Draft::named(slug, None));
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
