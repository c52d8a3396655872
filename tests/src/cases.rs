//! Programs in `tests/cases/` that are easy to misjudge, on the real lessons.

use crate::support::{Checkout, Outcome, Tests, judge, loose_folder, read, root, run, succeed};
use std::fs;
use std::process::Command;

/// A folder of `tests/cases/`, the tool's arguments there, its status, and a part of what it must say.
type Case = (&'static str, &'static str, i32, &'static str);

const CASES: &[Case] = &[
    ("verdicts/class-leftover-file", "test 8 --vs=homework", 0, "2 passed"),
    ("verdicts/class-module-name", "test 8 --vs=homework", 0, "2 passed"),
    ("verdicts/short-array", "test 8 --vs=short.cpp", 1, "short.cpp:20"),
    ("verdicts/valid-cpp", "test lround.cpp --judge=codeforces", 0, "1 passed"),
    ("verdicts/valid-cpp", "test bitsetcf.cpp --judge=codeforces", 0, "1 passed"),
    ("verdicts/valid-cpp", "test count.cpp --judge=poj", 0, "1 passed"),
    ("verdicts/member-named-select", "test a.cpp --judge=codeforces", 0, "1 passed"),
    ("learner/endless-loop", "test 8 --vs=08-poj-3278.cpp", 1, "0 passed, 1 failed"),
    ("learner/freopen", "test 8 --vs=mine.cpp", 1, "mine.cpp:6: freopen"),
    ("learner/returns-1", "test 8 --vs=mine.c", 1, "`main` must return 0"),
    ("learner/gbk", "test 8 --vs=Cow.java", 1, "not UTF-8"),
    ("learner/gbk", "test gbkstr.java", 1, "not UTF-8"),
    ("learner/misleading-note", "test elevator --vs=elevator.cpp", 1, "What this test checks"),
    ("learner/misleading-note", "test uva-11624 --vs=uva-11624.cpp", 1, "What this test checks"),
    ("judges/no-last-newline", "test 8 --vs=mine.c", 0, "0 failed"),
    ("judges/python-time", "test uva-11624 --vs=fire.py --judge=baekjoon", 0, "within 5000 ms"),
    ("judges/own-memory-limit", "test uva-11624 --vs=fire.cpp --judge=baekjoon", 0, "0 failed"),
    ("judges/windows-habits", "test 8 --vs=start.cpp", 0, "0 failed"),
    ("judges/windows-habits", "test 8 --vs=pause.cpp", 0, "0 failed"),
    ("judges/windows-habits", "test 8 --vs=conio.cpp", 0, "conio.h"),
    ("judges/java-main-class", "test two.java", 0, "1 passed"),
];

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(CASES.iter().map(name_of), a_program_gets_its_right_result)
        .slow(a_judge_that_lacks_the_problem_gets_no_illegal_input_from_stress)
        .slow(the_reference_finds_the_case_that_fails_whatever_the_solution_prints)
        .slow(a_wrong_reference_spoils_neither_the_solution_nor_a_lesson)
        .slow(a_change_to_a_java_generator_gives_new_tests)
        .slow(a_linked_folder_of_a_class_gets_its_row)
        .slow(a_lesson_whose_header_has_changed_is_tested_again)
}

fn name_of((folder, arguments, ..): &Case) -> String {
    format!("{folder} {arguments}")
}

/// Runs the tool in a folder, and checks its status and what it says.
#[track_caller]
fn expect(mut tool: Command, arguments: &str, status: i32, part: &str) {
    let Outcome { status: found, stdout, stderr } = run(tool.args(arguments.split(' ')), "");
    let said = stdout + &stderr;
    assert!(found == Some(status) && said.contains(part), "judge {arguments}: {found:?}\n{said}");
}

/// The tool, in a copy of a case's folder inside the shared checkout.
fn in_copy_of(case: &str) -> (tempfile::TempDir, impl Fn() -> Command) {
    let folder = loose_folder();
    succeed(
        Command::new("cp")
            .arg("-R")
            .arg(root().join("tests/cases").join(case).join("."))
            .arg(folder.path()),
    );
    let path = folder.path().to_path_buf();
    (folder, move || {
        let mut tool = judge(&[]);
        tool.current_dir(&path);
        tool
    })
}

fn a_program_gets_its_right_result(name: &str) {
    let (folder, arguments, status, part) = CASES.iter().find(|it| name_of(it) == name).unwrap();
    let (_folder, tool) = in_copy_of(folder);
    expect(tool(), arguments, *status, part);
}

fn a_judge_that_lacks_the_problem_gets_no_illegal_input_from_stress() {
    let (_folder, tool) = in_copy_of("verdicts/wrong-reference");
    expect(
        tool(),
        "stress 8 --vs=right.c --judge=luogu --seed=1 --count=100 --save-in=.",
        0,
        "no difference",
    );
}

fn the_reference_finds_the_case_that_fails_whatever_the_solution_prints() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = Checkout::at(folder.path());
    checkout.write("problems/hdu-1072/src/main.rs", "fn main() { println!(\"0\") }");
    expect(checkout.judge(&[]), "test hdu-1072 --vs=wrong/queue-not-emptied.cpp", 1, "Case 2 of");
}

fn a_wrong_reference_spoils_neither_the_solution_nor_a_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = Checkout::at(folder.path());
    let (right, wrong) = (
        "tests/cases/verdicts/wrong-reference/right.c",
        "tests/cases/verdicts/wrong-reference/my-brute.c",
    );
    expect(
        checkout.judge(&[]),
        &format!("stress 8 --vs={right} --ref={wrong} --seed=1"),
        1,
        "saved as",
    );
    expect(checkout.judge(&[]), "test 8", 0, "made with your own GEN or REF: stress-1");
    checkout.write("practice/08-poj-3278.c", &read(right));
    expect(checkout.judge(&[]), "learn 8", 0, "Lesson 8 is done");
}

fn a_change_to_a_java_generator_gives_new_tests() {
    let (folder, tool) = in_copy_of("verdicts/java-generator");
    expect(tool(), "test a.cpp", 0, "generated inputs: 20");
    let generator = folder.path().join("a.generate.java");
    fs::write(
        &generator,
        fs::read_to_string(&generator).unwrap().replace("= 1000", "= 2000000000"),
    )
    .unwrap();
    expect(tool(), "test a.cpp", 1, "WA (wrong answer) on generated-");
}

fn a_linked_folder_of_a_class_gets_its_row() {
    let (folder, tool) = in_copy_of("verdicts/class-linked-folder");
    std::os::unix::fs::symlink("../late", folder.path().join("homework/late")).unwrap();
    expect(tool(), "test 8 --vs=homework", 1, "late/main.c  WA");
}

fn a_lesson_whose_header_has_changed_is_tested_again() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = Checkout::at(folder.path());
    for file in ["08-poj-3278.c", "common.h"] {
        checkout.write(
            &format!("practice/{file}"),
            &read(&format!("tests/cases/learner/stale-progress/{file}")),
        );
    }
    expect(checkout.judge(&[]), "learn 8", 0, "Lesson 8 is done");
    checkout.write("practice/common.h", "#define ONE 2\n");
    expect(checkout.judge(&[]), "learn 8", 1, "WA");
}
