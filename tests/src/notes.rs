//! Each lesson says in both languages what its pairs and worst cases test.

use crate::support::{Tests, generate, lessons, read, root};
use std::collections::BTreeSet;
use std::fs;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(lessons(), every_test_has_a_note_in_both_languages_and_every_note_a_test)
}

fn test_names(slug: &str) -> BTreeSet<String> {
    let files = fs::read_dir(root().join("judge-data").join(slug)).unwrap();
    let files = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pairs = files.filter_map(|file| file.strip_suffix(".in").map(String::from));
    let worst_cases = generate(slug, &["--list"]);
    pairs.chain(worst_cases.lines().map(|name| format!("worst-{name}"))).collect()
}

fn every_test_has_a_note_in_both_languages_and_every_note_a_test(slug: &str) {
    let is_chinese = |text: &str| text.contains(|it| ('\u{4e00}'..='\u{9fff}').contains(&it));
    let notes: toml::Table = read(&format!("problems/{slug}/notes.toml")).parse().unwrap();
    assert_eq!(BTreeSet::from_iter(notes.keys().cloned()), test_names(slug), "{slug}");
    for (name, note) in &notes {
        let text = |language| note.get(language).and_then(toml::Value::as_str).unwrap_or("");
        assert!(text("en").ends_with('.') && !is_chinese(text("en")), "{slug}: {name}.en");
        assert!(text("zh").ends_with('。') && is_chinese(text("zh")), "{slug}: {name}.zh");
    }
}
