//! Each checker takes every right answer, and tells a wrong answer from a wrong layout.

use crate::support::{Tests, built, run, solve};
use std::fs;
use std::process::Command;

/// The status, and a part of the reason.
type Verdict = (i32, &'static str);
const RIGHT: Verdict = (0, "");
const LAYOUT: Verdict = (2, "the answer is right");

pub fn tests() -> Tests {
    Tests::default().slow(labyrinth).slow(message_route).slow(pots).slow(eight)
}

/// The input and the outputs have `|` for a line end.
#[track_caller]
fn judges(slug: &str, input: &str, outputs: &[(&str, Verdict)]) {
    let (folder, input) = (tempfile::tempdir().unwrap(), input.replace('|', "\n"));
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let answer = solve(slug, &input).stdout;
    for &(output, (status, reason)) in outputs {
        let output = output.replace('|', "\n");
        let files = [file("in", &input), file("out", &output), file("ans", &answer)];
        let outcome = run(Command::new(built(&format!("examples/{slug}-checker"))).args(files), "");
        let is_expected = outcome.status == Some(status) && outcome.stderr.contains(reason);
        assert!(is_expected, "{slug} on {output:?}: {outcome:?}");
    }
}

fn labyrinth() {
    let outputs = [
        ("YES|3|RRD|", RIGHT),
        ("YES|3|RDR", RIGHT),
        ("YES 3 RRD|", LAYOUT),
        ("YES|3|R R D|", LAYOUT),
        ("YES|5|RLRRD|", (1, "the expected one 3")),
        ("YES|3|RLRRD|", (1, "5 steps, not 3")),
        ("YES|3|DRR|", (1, "step 1 enters a wall")),
        ("YES|3|URR|", (1, "step 1 leaves")),
        ("YES|3|RRR|", (1, "step 3 leaves")),
        ("YES|3|RRL|", (1, "does not end on B")),
        ("YES|3|rrd|", (1, "not L, R, U or D")),
        ("NO|", (1, "can be reached")),
        ("", (1, "can be reached")),
    ];
    judges("cses-1193", "2 3|A..|#.B", &outputs);
    let outputs = [("NO|", RIGHT), (" NO|", LAYOUT), ("YES|2|RR|", (1, "cannot be reached"))];
    judges("cses-1193", "1 3|A#B", &outputs);
}

fn message_route() {
    let outputs = [
        ("3|1 2 4|", RIGHT),
        ("3|1 3 4 |", RIGHT),
        ("3|1|3|4|", LAYOUT),
        ("4|1 2 3 4|", (1, "the expected one 3")),
        ("2|1 2 4|", (1, "3 computers, not 2")),
        ("3|4 2 1|", (1, "does not lead from 1 to 4")),
        ("3|1 2 3|", (1, "does not lead from 1 to 4")),
        ("3|1 4 4|", (1, "1 and 4 have no link")),
        ("IMPOSSIBLE|", (1, "there is a route")),
        ("", (1, "there is a route")),
    ];
    judges("cses-1667", "4 5|1 2|3 1|2 4|4 3|2 3", &outputs);
    judges("cses-1667", "3 1|1 2", &[("IMPOSSIBLE|", RIGHT), ("2|1 3|", (1, "no route"))]);
}

fn pots() {
    judges("poj-3414", "4 4 4", &[("1|FILL(1)|", RIGHT), ("1|FILL(2)|", RIGHT)]);
    let outputs = [
        ("2|FILL(2)|POUR(2,1)|", RIGHT),
        ("2|FILL(2)|POUR(2, 1)|", LAYOUT),
        ("2 FILL(2) POUR(2,1)|", LAYOUT),
        ("3|FILL(2)|POUR(2,1)|DROP(1)|", (1, "2 in the expected answer")),
        ("2|FILL(2)|POUR(2,1)|DROP(1)|", (1, "3 operations, not 2")),
        ("2|FILL(1)|POUR(1,2)|", (1, "end with 0 and 3 litres")),
        ("2|FILL(2)|POUR(2,2)|", (1, "not an operation")),
        ("impossible|", (1, "can be done in 2")),
        ("", (1, "neither has 2")),
    ];
    judges("poj-3414", "3 5 2", &outputs);
    let wrong = (1, "the answer is `impossible`");
    let outputs = [("impossible|", RIGHT), ("Impossible|", wrong), ("impossible|0|", wrong)];
    judges("poj-3414", "2 4 3", &outputs);
}

fn eight() {
    let outputs = [
        ("dr|", RIGHT),
        ("udlrdr|", RIGHT),
        ("|dr|", LAYOUT),
        ("rd|", (1, "do not put the tiles in order")),
        ("drr|", (1, "cannot make move 3")),
        ("DR|", (1, "cannot make move 1")),
        ("dr|dr|", (1, "not the answer to any board")),
        ("unsolvable|", (1, "can be solved")),
        ("", (1, "do not put the tiles in order")),
    ];
    judges("poj-1077", "1 2 3 4 x 6 7 5 8", &outputs);

    let solved = "1 2 3 4 5 6 7 8 x";
    let outputs = [
        ("", RIGHT),
        ("|", RIGHT),
        ("lr|", RIGHT),
        ("l|", (1, "do not put")),
        ("unsolvable|", (1, "can be solved")),
    ];
    judges("poj-1077", solved, &outputs);

    let boards = format!("{solved}|1 2 3 4 5 6 7 x 8|2 1 3 4 5 6 7 8 x");
    let (for_hdu, for_uva) = ("|r|unsolvable|", "||r||unsolvable|");
    let wrong = (1, "board 3: the answer is `unsolvable`");
    judges("poj-1077", &boards, &[(for_hdu, RIGHT), (for_uva, LAYOUT), ("|r|r|", wrong)]);
    judges("poj-1077", &format!("3||{boards}"), &[(for_uva, RIGHT), (for_hdu, LAYOUT)]);
}
