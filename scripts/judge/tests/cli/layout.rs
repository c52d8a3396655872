//! The tool's folders keep their order, and Unix keeps to its one file.

use regex_lite::Regex;
use std::path::Path;
use walkdir::WalkDir;

/// Each may use only those in a later row.
const LEVELS: [&str; 8] = [
    "commands",
    "book",
    "course submit import picture notebook",
    "judging",
    "compile",
    "problem",
    "process",
    "common",
];

/// Each file's path from `src/`, and its text.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: &Path| {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap();
        (name.to_string(), std::fs::read_to_string(file).unwrap())
    };
    files.filter(|file| file.extension() == Some("rs".as_ref())).map(|file| read(&file)).collect()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let level = |folder: &str| {
        let found = LEVELS.iter().position(|row| row.split(' ').any(|name| name == folder));
        found.unwrap_or_else(|| panic!("{folder} is in no row"))
    };
    let import = Regex::new(r"\bcrate::(\w*)").unwrap();
    for (file, text) in sources() {
        let Some((own, _)) = file.split_once('/') else { continue };
        for used in import.captures_iter(&text) {
            assert!(&used[1] == own || level(&used[1]) > level(own), "{file} uses {}", &used[1]);
        }
    }
}

#[test]
fn only_one_folder_knows_unix() {
    let is_unix = |text: &str| text.contains("os::unix") || text.contains("libc::");
    let files = sources().into_iter().filter(|(_, text)| is_unix(text)).map(|(file, _)| file);
    let files = Vec::from_iter(files);
    assert!(!files.is_empty() && files.iter().all(|it| it.starts_with("process/")), "{files:?}");
}
