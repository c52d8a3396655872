//! Reads the problems, their pairs and the other files of the developer's checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Every problem, so that a new one joins the tests.
pub fn slugs() -> impl Iterator<Item = &'static str> {
    static SLUGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let entries = fs::read_dir(root().join("problems")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut slugs: Vec<_> = names.filter(|name| has(name, "Cargo.toml")).collect();
        slugs.sort();
        slugs
    });
    SLUGS.iter().map(String::as_str)
}

/// The course, in its order. These problems promise what docs/input.md says.
pub fn lessons() -> Vec<&'static str> {
    static LESSONS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut numbered: Vec<_> =
            slugs().filter_map(|slug| Some((lesson_of(slug)?, slug))).collect();
        numbered.sort();
        numbered.into_iter().map(|(_, slug)| slug).collect()
    });
    LESSONS.clone()
}

pub fn lesson_of(slug: &str) -> Option<i64> {
    settings(slug)?.get("lesson")?.as_integer()
}

/// A manifest's `[package.metadata.judge]`.
pub fn settings(slug: &str) -> Option<toml::Value> {
    let manifest: toml::Table = read(&format!("problems/{slug}/Cargo.toml")).parse().unwrap();
    manifest["package"].get("metadata")?.get("judge").cloned()
}

/// The manifest's hosts, with the home judge first.
pub fn hosts(slug: &str) -> Vec<toml::Value> {
    let hosts = settings(slug).unwrap().get("hosts").cloned();
    hosts.map_or(Vec::new(), |hosts| hosts.try_into().unwrap())
}

/// A file of the checkout.
pub fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn has(slug: &str, file: &str) -> bool {
    root().join("problems").join(slug).join(file).exists()
}

/// The developer's checkout. Tests only read it, and run the tool in a copy.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files and folders in a folder of the checkout, sorted. A missing folder has none.
pub fn entries(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join(folder)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The names of the `.rs` files in a folder of the checkout.
pub fn rust_files(folder: &str) -> Vec<String> {
    let files = entries(folder).into_iter().filter(|file| file.extension() == Some("rs".as_ref()));
    files.map(|file| file.file_name().unwrap().to_str().unwrap().into()).collect()
}

/// The input of each of a problem's pairs, the judge's samples first.
pub fn inputs(slug: &str) -> Vec<String> {
    let files = fs::read_dir(root().join("judge-data").join(slug))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension() == Some("in".as_ref())).collect();
    files.sort_by_key(|path| (!path.ends_with("sample-1.in"), path.clone()));
    // A pair that a user has added may be saved in any way, which the runner's own tests cover.
    let texts = files.iter().filter_map(|path| fs::read_to_string(path).ok());
    texts.filter(|text| text.is_ascii() && !text.contains(['\r', '\0'])).collect()
}
