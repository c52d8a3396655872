//! The references are right.

use crate::support::{Tests, built, has, inputs, judge, run, slugs, solve, succeed};
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default().slow_for_each(
        slugs().filter(|slug| has(slug, "reference.rs")),
        the_reference_passes_the_pairs,
    )
}

fn the_reference_passes_the_pairs(slug: &str) {
    let reference = built(&format!("examples/{slug}-reference"));
    // As an attempt it would be spared the pairs that are for other judges, or for none.
    for input in inputs(slug) {
        let [ours, theirs] = [solve(slug, &input), run(&mut Command::new(&reference), &input)];
        let is_same = ours.stdout == theirs.stdout || has(slug, "checker.rs");
        assert!(theirs.status == Some(0) && is_same, "{slug}:\n{input}{theirs:?}");
    }
    if has(slug, "checker.rs") {
        succeed(judge(&["test", slug, "--vs"]).arg(reference));
    }
}
