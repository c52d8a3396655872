//! The tests of each lesson reject the usual mistakes, which are the programs in its `wrong/`,
//! and are fair to a plain right program.

use crate::support::{judge, lessons, root, run, succeed};
use std::fs;
use std::path::PathBuf;

fn wrong_programs(slug: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(root().join("problems").join(slug).join("wrong")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn each_lesson_has_three_wrong_programs_that_name_their_mistake() {
    for slug in lessons() {
        let programs = wrong_programs(slug);
        assert!(programs.len() >= 3, "{slug}");
        for program in programs {
            let source = fs::read_to_string(&program).unwrap();
            assert!(source.starts_with("// Mistake: "), "{}", program.display());
        }
    }
}

#[test]
#[ignore = "compiles programs"]
fn each_wrong_program_fails_a_test() {
    for slug in lessons() {
        for program in wrong_programs(slug) {
            let outcome = run(judge(&["test", slug, "--vs"]).arg(&program), "");
            // A program that does not compile fails too, but gets no verdict.
            let mut words = outcome.stdout.split_whitespace();
            let has_verdict = words.any(|word| ["WA", "PE", "TLE", "MLE", "RE"].contains(&word));
            assert!(outcome.status == Some(1) && has_verdict, "{}: {outcome:?}", program.display());
        }
    }
}

/// Each is written with `cin` and `std::queue`, from the statement alone.
#[test]
#[ignore = "needs g++"]
fn a_plain_right_program_passes_each_lesson() {
    for slug in lessons() {
        succeed(&mut judge(&["test", slug, &format!("--vs=tests/attempts/plain/{slug}.cpp")]));
    }
}
