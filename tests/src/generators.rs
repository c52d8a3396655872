//! The references are right, and the generators keep to their protocol.

use crate::support::{Tests, built, has, inputs, judge, run, slugs, solve, succeed};
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(
            slugs().filter(|slug| has(slug, "reference.rs")),
            the_reference_passes_the_pairs,
        )
        .slow(a_generator_gives_each_case_of_an_input_alone)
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

fn a_generator_gives_each_case_of_an_input_alone() {
    let generate = |seed: u32, only_case: &str| {
        let mut generator = Command::new(built("examples/uva-11624-generate"));
        generator.args([&seed.to_string(), "30", "uva"]).env("GENERATE_ONLY_CASE", only_case);
        let input = run(&mut generator, "").stdout;
        let (count, cases) = input.split_once('\n').unwrap();
        (count.parse::<u32>().unwrap(), cases.to_string())
    };
    let seed = (0..100).find(|&seed| generate(seed, "").0 == 3).unwrap();
    let alone = ["1", "2", "3"].map(|number| generate(seed, number));
    assert_eq!(alone.each_ref().map(|(count, _)| *count), [1; 3]);
    assert_eq!(alone.map(|(_, case)| case).concat(), generate(seed, "").1);
}
