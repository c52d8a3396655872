//! The references are right, and the generators find real mistakes.

use crate::support::{built, has, inputs, judge, root, run, slugs, solve, succeed};
use std::fs;
use std::process::Command;

#[test]
#[ignore = "compiles programs"]
fn each_reference_passes_the_pairs() {
    for slug in slugs().filter(|slug| has(slug, "reference.rs")) {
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
}

#[test]
#[ignore = "compiles programs"]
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

/// Plants a mistake in a copy of one of a problem's files, which stress then has to find.
#[track_caller]
fn stress_finds(slug: &str, file: &str, right: &str, wrong: &str) {
    let source = fs::read_to_string(root().join("problems").join(slug).join(file)).unwrap();
    assert_eq!(source.matches(right).count(), 1, "{slug}/{file} no longer has {right:?} once");
    // At a path that stays the same, so that the next run finds it built.
    let name = format!("{slug}-{}", std::panic::Location::caller().line());
    let planted = crate::support::target().join("planted").join(name).with_extension("rs");
    if fs::read_to_string(&planted).ok() != Some(source.replace(right, wrong)) {
        fs::create_dir_all(planted.parent().unwrap()).unwrap();
        fs::write(&planted, source.replace(right, wrong)).unwrap();
    }

    let folder = tempfile::tempdir().unwrap();
    let mut stress = judge(&["stress", slug, "--seed=1", "--vs"]);
    let outcome = run(stress.arg(planted).arg("--save-in").arg(folder.path()), "");
    assert!(outcome.status == Some(1) && outcome.stdout.contains("WA on input"), "{outcome:?}");
    let saved =
        |ending| fs::read_to_string(folder.path().join("stress-1").with_extension(ending)).unwrap();
    assert_eq!(solve(slug, saved("in")).stdout, saved("out"));
}

#[test]
#[ignore = "compiles programs"]
fn the_head_may_enter_the_tail() {
    stress_finds(
        "poj-1324",
        "reference.rs",
        "!body.contains(&head)",
        "!body[..(length - 1).max(2)].contains(&head)",
    );
}

#[test]
#[ignore = "compiles programs"]
fn the_bomb_may_reach_zero_on_a_reset_cell() {
    stress_finds("hdu-1072", "reference.rs", "timer > 1", "timer > 0");
}

#[test]
#[ignore = "compiles programs"]
fn only_the_first_fire_spreads() {
    stress_finds("uva-11624", "reference.rs", "cells(b'F')", "cells(b'F').take(1)");
}

#[test]
#[ignore = "compiles programs"]
fn joe_wins_a_tie_with_the_fire() {
    stress_finds("uva-11624", "reference.rs", "minute < fire", "minute <= fire");
}

#[test]
#[ignore = "compiles programs"]
fn ideal_path_keeps_one_room_on_a_colour_tie() {
    stress_finds("uva-1599", "src/main.rs", "!visited[door.to]", "queue.is_empty()");
}

#[test]
#[ignore = "compiles programs"]
fn oil_is_joined_in_four_directions() {
    stress_finds("hdu-1241", "reference.rs", ", (-1, -1), (-1, 1)]", "]");
}

#[test]
#[ignore = "compiles programs"]
fn the_exit_may_be_reached_as_the_demon_returns() {
    stress_finds("hdu-1429", "reference.rs", "0..demon", "0..=demon");
}

#[test]
#[ignore = "compiles programs"]
fn no_cell_is_revisited_with_more_keys() {
    stress_finds("hdu-1429", "reference.rs", "insert((row, col, keys))", "insert((row, col))");
}

#[test]
#[ignore = "compiles programs"]
fn a_cell_is_settled_when_a_warp_queues_it() {
    stress_finds(
        "atcoder-abc176-d",
        "reference.rs",
        "total < fewest[r][c]",
        "fewest[r][c] == NEVER",
    );
}

#[test]
#[ignore = "compiles programs"]
fn the_farmer_never_passes_the_cow() {
    stress_finds("poj-3278", "src/main.rs", "cow + 1)", "cow)");
}
