//! Input without a meaning is refused: status 2, and one line that says where and why.

use crate::support::{Outcome, Tests, generate, has, inputs, lessons, solve, solve_under};
use fastrand::Rng;
use std::collections::BTreeSet;

/// The problem, the input with `|` for a line end, and how the message begins and ends.
pub const REFUSALS: &[(&str, &str, &str, &str)] = &[
    ("elevator", "3 1 3|1 one 1", "line 2: expected an integer from 0", "found `one`"),
    ("elevator", "3 0 3|1 1 1", "line 1:", "found `0`"),
    ("elevator", "3 1 3|1 1", "line 2:", "found the end of the input"),
    (
        "elevator",
        "99999999999999999999999 1 1",
        "line 1: expected an integer from 1 to 1000000",
        "9`",
    ),
    ("knight-table", "3 3|4 1", "line 2: expected a row, an integer from 1 to 3", "found `4`"),
    ("knight-table", "3 3 1 1.5", "line 1: expected a column", "found `1.5`"),
    (
        "knight-table",
        "3000 3000 1 1",
        "line 1: expected at most 4000000 cells",
        "found 3000 x 3000",
    ),
    (
        "maze-rescue",
        "1 2|0 2|1 1 1 2",
        "line 2: expected a cell, an integer from 0 to 1",
        "found `2`",
    ),
    ("maze-rescue", "1 2|0 0|1 1 1 3", "line 3: expected a column", "found `3`"),
    ("grid-shortest-path", "-2", "line 1: expected an integer from 1 to 2000", "found `-2`"),
    ("poj-3984", "0 0 0 0 0|1 1 1 1 1|0 0 0 0 0|0 0 0 0 0|0 0 0 0 0", "line 5:", "one without"),
    ("poj-3984", "1 0 0 0 0|0 0 0 0 0|0 0 0 0 0|0 0 0 0 0|0 0 0 0 0", "line 5:", "one without"),
    ("hdu-1072", "1|1 2|1 3", "line 3: expected one start `2`", "none in the grid that ends here"),
    ("hdu-1072", "1|3 2|2 1|2 1|1 3|", "line 4: expected one start `2`", "a second"),
    ("hdu-1072", "1|2 2|2 5|1 3|", "line 3: expected a cell", "found `5`"),
    ("uva-11624", "1|2 3|J..|..", "line 4: expected a row of 3 characters", "found one of 2"),
    ("uva-11624", "2 3|J...|...", "line 2: expected a row of 3 characters", "a longer one"),
    (
        "uva-11624",
        "2 9|J........|....x....|",
        "line 3: expected one of `#` `.` `J` `F` at position 5",
        "`x`",
    ),
    ("uva-11624", "3 1|J|J|.", "line 3: expected one Joe", "a second"),
    ("uva-11624", "1 1|F", "line 2: expected one Joe", "ends here"),
    ("uva-532", "1 1 3|.E.", "line 2: expected one start", "ends here"),
    ("uva-532", "2 1 2|SE||S.", "line 4: expected one start", "a second"),
    ("uva-532", "1 0 1", "line 1: expected the number of rows", "found `0`"),
    ("uva-532", "1 1 6|S。E", "line 2:", r"found `\xe3\x80\x82E`"),
    ("poj-1324", "3 3 2|1 2|2 3|0", "line 3: expected a free cell next to", "a broken snake"),
    ("poj-1324", "3 3 3|1 2|2 2|1 2|0", "line 4:", "a broken snake"),
    ("poj-1324", "3 3 2|1 2|2 2|1|2 2", "line 5:", "a stone on the snake"),
    ("poj-1324", "3 3 2|1 2|2 2|1|4 1", "line 5: expected a row", "found `4`"),
    ("poj-1324", "0 5 5", "line 1: expected the rest of the last line", "found `5`"),
    ("poj-1324", "9 9 9", "line 1: expected an integer from 1 to 8", "found `9`"),
    ("distance-map", "$$|$$", "line 2: expected one start", "ends here"),
    ("distance-map", "%$|$%|$$", "line 2: expected one start", "a second"),
    ("distance-map", "%$|$|$$", "line 2: expected a row of 2 characters", "found one of 1"),
    ("distance-map", "%$|$$$", "line 2: expected a row of 2 characters", "a longer one"),
    ("distance-map", "%@|$$|@$", "line 3: expected one goal", "a second"),
    ("distance-map", "%$|$#", "line 2: expected one of", "found `#`"),
    (
        "uva-11234",
        "1|aB",
        "line 2: expected an operand, or an operator after two values at position 2",
        "`B`",
    ),
    ("uva-11234", "1|abc", "line 2:", "operands without an operator"),
    ("uva-11234", "1|ab+", "line 2: expected an operand", "at position 3, found `+`"),
    ("uva-1599", "3 1|1 2 1", "line 2: expected a path", "none in the case that ends here"),
    ("uva-1599", "2 1|1 3 1", "line 2: expected an integer from 1 to 2", "found `3`"),
    ("poj-3278", "5 -1", "line 1: expected an integer from 0", "found `-1`"),
    ("poj-3278", "5 17|6", "line 2: expected an integer from 0", "found the end of the input"),
    ("hdu-1241", "2 2|@*|@.", "line 3: expected one of `*` `@` at position 2", "found `.`"),
    ("hdu-1241", "2 0", "line 1: expected the number of columns", "found `0`"),
    ("hdu-1241", "5000 5000", "line 1: expected at most 16000000 cells", "found 5000 x 5000"),
    ("cses-1193", "2 2|A.|..", "line 3: expected one goal `B`", "ends here"),
    ("cses-1193", "3 2|AB|A.|..", "line 3: expected one start `A`", "a second"),
    ("cses-1667", "3 2|1 2|2 4", "line 3: expected an integer from 1 to 3", "`4`"),
    ("cses-1667", "3 2|1 2", "line 2: expected an integer", "found the end of the input"),
    ("poj-3414", "0 5 4", "line 1: expected an integer from 1", "found `0`"),
    ("poj-3414", "3 5 four", "line 1: expected an integer from 0", "found `four`"),
    ("hdu-1429", "2 2 9|@k|.^", "line 2: expected one of `*` `.` `@` `^` `a`", "found `k`"),
    ("hdu-1429", "2 2 9|..|.^", "line 3: expected one start `@`", "ends here"),
    ("hdu-1429", "2 2|@.|.^", "line 2: expected an integer from 0", "found `@.`"),
    ("atcoder-abc176-d", "1 2|1 1|2 1|..", "line 3: expected a row", "found `2`"),
    ("atcoder-abc176-d", "1 2|1 1|1 2|#.", "line 4: expected roads at the start", "ends here"),
    ("poj-1077", "1 2 3|4 5 6|7 7 x", "line 3: expected nine different", "comes twice"),
    ("poj-1077", "1 2 3 4 5 6 7 8 0", "line 1: expected one of `1` `2`", "found `0`"),
    ("poj-1077", "1 2 3 4 5 6 7 8", "line 1: expected one of `1` `2`", "the end of the input"),
    ("poj-1077", "2||1 2 3 4 5 6 7 x 8", "line 3: expected one of `1` `2`", "the end of the input"),
];

/// The problem, an input whose fault comes after a good case, and the answer to that case.
const LATE_REFUSALS: &[(&str, &str, &str)] = &[
    ("elevator", "2 1 2\n1 1\n2 1 x", "1\n"),
    ("hdu-1072", "2\n1 2\n2 3\n", "1\n"),
    ("hdu-1241", "1 1\n@\n1 1\n", "1\n"),
    ("hdu-1429", "1 2 9\n@^\n\n1 2 9\n@", "1\n"),
    ("poj-1077", "1 2 3 4 5 6 7 x 8\n1 2 3", "r\n"),
    ("poj-3278", "5 17\n5", "4\n"),
    ("poj-1324", "1 2 2\n1 1\n1 2\n0\n1 2", "Case 1: 0\n"),
    ("uva-11234", "2\nabC\naC", "baC\n"),
    ("uva-11624", "2\n1 1\nJ\n1 1\n?", "1\n"),
    ("uva-1599", "2 1\n1 2 7\n2 0", "1\n7\n"),
    ("uva-532", "1 1 3\nS#E\n1 1 3\nS#", "Trapped!\n"),
];

pub fn tests() -> Tests {
    let with_faults = BTreeSet::from_iter(REFUSALS.iter().map(|row| row.0));
    let with_late_faults = BTreeSet::from_iter(LATE_REFUSALS.iter().map(|row| row.0));
    let tests = Tests::default()
        .slow_for_each(with_faults, each_fault_is_named_with_its_line)
        .slow_for_each(with_late_faults, the_answers_before_a_refusal_are_printed)
        .slow_for_each(lessons(), empty_input_and_utf_16_are_refused)
        .slow_for_each(lessons(), cut_and_corrupted_inputs_end_in_an_answer_or_a_refusal);
    // Only Linux enforces `ulimit -v`.
    if cfg!(target_os = "linux") {
        tests.slow_for_each(lessons(), a_huge_header_is_refused_before_anything_is_allocated)
    } else {
        tests
    }
}

#[track_caller]
fn refusal(outcome: &Outcome) -> &str {
    let is_one_line = outcome.stderr.lines().count() == 1 && outcome.stderr.starts_with("line ");
    let explains = outcome.stderr.contains(": expected ") && outcome.stderr.contains(", found ");
    assert!(outcome.status == Some(2) && is_one_line && explains, "{outcome:?}");
    outcome.stderr.trim_end()
}

fn each_fault_is_named_with_its_line(slug: &str) {
    for (_, input, beginning, end) in REFUSALS.iter().filter(|row| row.0 == slug) {
        for line_end in ["\n", "\r\n"] {
            let outcome = solve(slug, input.replace('|', line_end));
            let message = refusal(&outcome);
            assert!(
                message.starts_with(beginning) && message.ends_with(end),
                "{slug} {input}: {message}"
            );
        }
    }
}

fn empty_input_and_utf_16_are_refused(slug: &str) {
    assert!(refusal(&solve(slug, " \n")).ends_with("the end of the input"), "{slug}");
    for text in [inputs(slug).remove(0), format!("\u{feff}{}", inputs(slug)[0])] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let outcome = solve(slug, text.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
            assert!(refusal(&outcome).contains("UTF-16"), "{slug}: {outcome:?}");
        }
    }
}

fn the_answers_before_a_refusal_are_printed(slug: &str) {
    for (_, input, answers) in LATE_REFUSALS.iter().filter(|row| row.0 == slug) {
        let outcome = solve(slug, input);
        refusal(&outcome);
        assert_eq!(&outcome.stdout, answers);
    }
}

fn a_huge_header_is_refused_before_anything_is_allocated(slug: &str) {
    for header in ["", "1\n"].into_iter().flat_map(|count| {
        ["1000000000", "1000000", "65536"].map(|side| format!("{count}{side} {side} {side}\n#\n"))
    }) {
        refusal(&solve_under(&["-v 262144"], slug, header));
    }
}

fn cut_and_corrupted_inputs_end_in_an_answer_or_a_refusal(slug: &str) {
    const SPLINTERS: [&[u8]; 12] =
        [b"", b"0", b"9", b"-", b" ", b"\n", b"#", b"S", b"\0", b"\xff", b"\xc2", b"4294967297"];
    let mut rng = Rng::with_seed(1);
    let mut originals = inputs(slug);
    if has(slug, "generate.rs") {
        originals.extend(["30", "50", "70"].map(|size| generate(slug, &["1", size, "any"])));
    }
    for _ in 0..100 {
        let mut input = rng.choice(&originals).unwrap().clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=input.len());
            let end = [at, at + 1, at + 1, at + 3, usize::MAX][rng.usize(..5)].min(input.len());
            let copied = input[rng.usize(..=at)..at].to_vec();
            let splinter = if rng.u8(..8) == 0 { &copied } else { rng.choice(SPLINTERS).unwrap() };
            input.splice(at..end, splinter.iter().copied());
        }
        // The limit is there to turn a hang into a failure.
        let outcome = solve_under(&["-t 20"], slug, &input);
        let is_orderly =
            outcome.status == Some(0) || outcome.status == Some(2) && !refusal(&outcome).is_empty();
        assert!(is_orderly, "{slug} on \"{}\": {outcome:?}", input.escape_ascii());
    }
}
