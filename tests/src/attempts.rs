//! Other people's kinds of program, from `tests/attempts/`, get the verdicts that their judges would give.

use crate::support::{Outcome, Tests, judge, run};
use std::path::Path;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(RIGHT.to_vec(), a_right_program_passes_its_tests)
        .slow_for_each(RIGHT.to_vec(), a_right_program_passes_stress)
        .slow(the_judges_compiler_decides_what_passes)
        .slow(the_atcoder_library_works_where_it_is_installed_and_the_judge_has_it)
        .slow(wrong_programs_get_their_own_verdicts)
}

/// `call` is the problem, the file and any flags.
fn with_attempt(command: &str, call: &str) -> Outcome {
    let words: Vec<_> = call.split(' ').collect();
    let (mut tool, saved) = (judge(&[command, words[0]]), tempfile::tempdir().unwrap());
    tool.arg("--vs").arg(Path::new("tests/attempts").join(words[1])).args(&words[2..]);
    if command == "stress" {
        tool.args(["--seed=1", "--count=30", "--save-in"]).arg(saved.path());
    }
    run(&mut tool, "")
}

const RIGHT: &[&str] = &[
    "uva-532 dungeon.c",
    "elevator lift.py",
    "elevator lift.py --judge=luogu",
    "elevator lift-no-newline.py",
    "elevator lift-no-newline.py --judge=luogu",
    "uva-11234 old-expressions.cpp --judge=poj",
    "knight-table horse.cpp --judge=noi",
    "knight-table padded.cpp --judge=luogu",
    "poj-3414 pots.cpp",
    "poj-1077 greedy-eight.cpp --judge=hdu",
    "poj-3278 global-named-index.cpp --judge=poj",
    "hdu-1072 NIGHTMARE.CPP",
];

fn passes(command: &str, call: &str) {
    let outcome = with_attempt(command, call);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

fn a_right_program_passes_its_tests(call: &str) {
    passes("test", call);
}

fn a_right_program_passes_stress(call: &str) {
    passes("stress", call);
}

fn the_judges_compiler_decides_what_passes() {
    for command in ["test", "stress"] {
        let Outcome { status, stdout, .. } = with_attempt(command, "poj-3278 all-headers.cpp");
        let is_right = stdout.contains("no difference") || stdout.contains("  AC ");
        let reason = "all-headers.cpp:2: it has no <bits/stdc++.h>";
        assert!(status == Some(1) && is_right && stdout.contains(reason), "{stdout}");

        let outcome = with_attempt(command, "hdu-1241 missing-return.cpp --judge=uva");
        let is_warned = outcome.stdout.contains("warning: tests/attempts/missing-return.cpp:10: ");
        assert!(outcome.status == Some(0) && is_warned, "{outcome:?}");
    }
}

fn the_atcoder_library_works_where_it_is_installed_and_the_judge_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let test = |on| {
        let mut tool = judge(&["test", "atcoder-abc176-d", "--judge", on]);
        tool.arg("--vs=tests/attempts/atcoder-library.cpp");
        run(tool.env("CPLUS_INCLUDE_PATH", folder.path()), "")
    };
    let lacking = test("atcoder");
    assert!(lacking.status == Some(1) && lacking.stdout.contains("git clone"), "{lacking:?}");

    // The program includes the library and uses none of it.
    std::fs::create_dir(folder.path().join("atcoder")).unwrap();
    std::fs::write(folder.path().join("atcoder/all"), "").unwrap();
    assert_eq!(test("atcoder").status, Some(0));
    let elsewhere = test("cses");
    assert!(
        elsewhere.stdout.contains(".cpp:2: it is not known to have the AtCoder"),
        "{elsewhere:?}"
    );
}

fn wrong_programs_get_their_own_verdicts() {
    for (command, call, verdict) in [
        ("test", "poj-3984 tight.py", "\n  PE "),
        ("stress", "uva-1599 small-arrays.cpp", " RE on worst-"),
        ("stress", "elevator lift-dfs.cpp", " TLE on "),
    ] {
        let outcome = with_attempt(command, call);
        assert!(
            outcome.status == Some(1) && outcome.stdout.contains(verdict),
            "{call}: {outcome:?}"
        );
    }
}
