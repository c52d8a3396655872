//! A solution that has a `src/fast.rs` is right, and within its limits, without it.

use crate::bad_input::REFUSALS;
use crate::support::{has, judge, root, run, slugs, solve, succeed, target};
use std::fs;
use std::path::PathBuf;

/// A copy of `main.rs` without `mod fast;` and the one line that calls it.
fn without_fast(slug: &str) -> PathBuf {
    let main = fs::read_to_string(root().join("problems").join(slug).join("src/main.rs")).unwrap();
    let is_fast = |line: &&str| {
        *line == "mod fast;" || line.split("//").next().is_some_and(|code| code.contains("fast::"))
    };
    let (deleted, kept): (Vec<_>, Vec<_>) = main.lines().partition(is_fast);
    assert_eq!(deleted.len(), 2, "{slug} must call fast.rs in one line: {deleted:?}");

    // At a path that stays the same, so that the next run finds it built.
    let plain = target().join("plain").join(slug).with_extension("rs");
    fs::create_dir_all(plain.parent().unwrap()).unwrap();
    fs::write(&plain, kept.join("\n")).unwrap();
    plain
}

#[test]
#[ignore = "compiles programs"]
fn each_plain_search_answers_and_refuses_alone() {
    let slugs: Vec<_> = slugs().filter(|slug| has(slug, "src/fast.rs")).collect();
    assert!(!slugs.is_empty());
    for slug in slugs {
        let (plain, folder) = (without_fast(slug), tempfile::tempdir().unwrap());
        succeed(judge(&["test", slug, "--vs"]).arg(&plain));
        // This ends with the worst cases, under the judge's limits.
        let mut stress = judge(&["stress", slug, "--seed=1", "--count=300", "--vs"]);
        succeed(stress.arg(&plain).arg("--save-in").arg(folder.path()));

        for (_, input, ..) in REFUSALS.iter().filter(|refusal| refusal.0 == slug) {
            let input = input.replace('|', "\n");
            let outcome = run(judge(&["run", slug, "--vs"]).arg(&plain), &input);
            assert!(outcome.stderr.contains(&solve(slug, &input).stderr), "{slug}: {outcome:?}");
        }
    }
}
