//! Other people's kinds of program, from `tests/attempts/`, get the verdicts that their judges would give.

use crate::support::{Outcome, judge, root, run};

/// `call` is the problem, the file and any flags.
fn with_attempt(command: &str, call: &str) -> Outcome {
    let words: Vec<_> = call.split(' ').collect();
    let (mut tool, saved) = (judge(&[command, words[0]]), tempfile::tempdir().unwrap());
    tool.arg("--vs").arg(root().join("tests/attempts").join(words[1])).args(&words[2..]);
    if command == "stress" {
        tool.args(["--seed=1", "--count=30", "--save-in"]).arg(saved.path());
    }
    run(&mut tool, "")
}

#[test]
#[ignore = "needs g++ and Python"]
fn right_programs_pass_the_pairs_and_stress() {
    for call in [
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
    ] {
        for command in ["test", "stress"] {
            let outcome = with_attempt(command, call);
            assert_eq!(outcome.status, Some(0), "{command} {call}: {outcome:?}");
        }
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn wrong_programs_get_their_own_verdicts() {
    for (command, call, verdict) in [
        ("test", "poj-3984 tight.py", "\n  PE "),
        ("stress", "uva-1599 small-arrays.cpp", " RE on the worst case"),
        ("stress", "elevator lift-dfs.cpp", " TLE on "),
    ] {
        let outcome = with_attempt(command, call);
        assert!(
            outcome.status == Some(1) && outcome.stdout.contains(verdict),
            "{call}: {outcome:?}"
        );
    }
}
