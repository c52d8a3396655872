//! The tests of each lesson reject the usual mistakes, which are the programs in its `wrong/`.

use crate::support::{Tests, entries, judge, lessons, read, run};
use std::path::PathBuf;

pub fn tests() -> Tests {
    Tests::default()
        .quick_for_each(lessons(), a_lesson_has_three_wrong_programs_that_name_their_mistake)
        .slow_for_each(lessons().into_iter().flat_map(wrong_programs), a_wrong_program_fails_a_test)
}

/// Each is named as `SLUG/wrong/FILE`.
fn wrong_programs(slug: &str) -> Vec<String> {
    let name = |file: PathBuf| format!("{slug}/wrong/{}", file.file_name().unwrap().display());
    entries(&format!("problems/{slug}/wrong")).into_iter().map(name).collect()
}

fn a_lesson_has_three_wrong_programs_that_name_their_mistake(slug: &str) {
    let programs = wrong_programs(slug);
    assert!(programs.len() >= 3, "it has only {programs:?}");
    for program in programs {
        assert!(read(&format!("problems/{program}")).starts_with("// Mistake: "), "{program}");
    }
}

fn a_wrong_program_fails_a_test(program: &str) {
    let (slug, _) = program.split_once('/').unwrap();
    // This form leaves out the search for a cause, which takes another build.
    let outcome =
        run(&mut judge(&["test", slug, "--json", &format!("--vs=problems/{program}")]), "");
    // A program that does not compile fails too, but gets no verdict.
    let has_verdict = ["WA", "PE", "TLE", "MLE", "RE"]
        .iter()
        .any(|it| outcome.stdout.contains(&format!("\"{it}\"")));
    assert!(outcome.status == Some(1) && has_verdict, "{outcome:?}");
}
