//! `judge learn` on the real lessons, in the languages that are not C++ or Rust.

use crate::support::{
    Checkout, Outcome, Tests, entries, judge, lesson_of, lessons, read, root, run,
};
use std::process::Command;

/// `agreement` has C++ for every lesson.
const EXTENSIONS: [&str; 2] = ["java", "py"];

pub fn tests() -> Tests {
    let files = entries("tests/attempts/plain").into_iter();
    let files = files.map(|file| file.file_name().unwrap().display().to_string());
    // The first lesson has tests of its own, since it has only one file for each language.
    let files = files.filter(|file| !file.starts_with(lessons()[0]));
    Tests::default()
        .slow_for_each(EXTENSIONS, marking_too_late_is_explained_and_the_plain_program_passes)
        .slow_for_each(files, a_plain_program_passes)
        .slow(git_does_not_ignore_the_learners_files)
}

fn plain_program(slug: &str) -> String {
    format!("tests/attempts/plain/{slug}")
}

/// Saves `program.extension` as the learner's file for a lesson, and has it tested.
fn learn(slug: &str, program: &str, extension: &str) -> Outcome {
    let number = lesson_of(slug).unwrap();
    let file = format!("practice/{number:02}-{slug}.{extension}");
    Checkout::shared().write(&file, &read(&format!("{program}.{extension}")));
    run(&mut judge(&["learn", &number.to_string(), "--in", extension]), "")
}

fn marking_too_late_is_explained_and_the_plain_program_passes(extension: &str) {
    let slug = lessons()[0];
    let outcome = learn(slug, "tests/attempts/marks-at-pop", extension);
    let is_explained = outcome.stdout.contains("again and again");
    assert!(outcome.status == Some(1) && is_explained, "{outcome:?}");
    a_plain_program_passes(&format!("{slug}.{extension}"));
}

fn a_plain_program_passes(file: &str) {
    let (slug, extension) = file.rsplit_once('.').unwrap();
    let outcome = learn(slug, &plain_program(slug), extension);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

fn git_does_not_ignore_the_learners_files() {
    let mut git = Command::new("git");
    git.current_dir(root()).args(["check-ignore", "--verbose", "practice/01-lesson.cpp"]);
    let outcome = run(&mut git, "");
    assert_eq!(outcome.status, Some(1), "{outcome:?}");
}
