//! What is not known of a judge fails no program, and the report says what may happen there.

use crate::folder::{Folder, Outcome};

#[track_caller]
fn test(folder: &Folder, status: i32, file: &str, judge: &str) -> Outcome {
    folder.judge(status, &["test", "sum", "--vs", file, "--judge", judge])
}

/// Writes `a.c`, which runs `statements` and then prints the sample's answer.
fn write_c(folder: &Folder, top: &str, statements: &str) {
    let headers = "#include <stdio.h>\n#include <time.h>";
    folder.write(
        "a.c",
        format!("{headers}\n{top}\nint main(void) {{ {statements} puts(\"3\"); return 0; }}"),
    );
}

#[test]
fn the_last_newline_may_be_missing_and_no_other_whitespace() {
    let folder = Folder::checkout("");
    folder.script("mine", "printf 3");
    for judge in ["poj", "luogu"] {
        test(&folder, 0, "mine", judge).never_says("newline");
    }
    for judge in ["hdu", "uva", "zoj"] {
        test(&folder, 0, "mine", judge).says(&format!("may be a Presentation Error on {judge}"));
    }
    folder.judge(1, &["test", "sum", "--vs=mine", "--judge=poj", "--compare=exact"]).says("  PE ");
    folder.script("mine", "printf '3 '");
    test(&folder, 1, "mine", "poj").says("  PE ");
    folder.script("mine", "echo 3");
    test(&folder, 0, "mine", "hdu").never_says("newline");
    folder.pair("judge-data/sum/sample-1", "", "3\n\n");
    test(&folder, 1, "mine", "uva").says("  PE ");
}

#[test]
#[ignore = "needs the wasm target"]
fn a_file_to_submit_is_handed_over_with_the_same_doubts() {
    let folder = Folder::checkout("usize-bits = 32");
    folder.write("problems/sum/src/main.rs", r#"fn main() { print!("3") }"#);
    folder.judge(0, &["bundle", "sum", "--judge=hdu"]).says("may be a Presentation Error on hdu");
}

#[test]
fn a_checker_does_not_miss_the_last_newline_either() {
    let folder = Folder::checkout("compare = { checker = 'check' }");
    folder.script("problems/sum/check", r#"cmp -s "$2" "$3""#);
    folder.script("mine", "printf 3");
    test(&folder, 0, "mine", "poj");
    folder.pair("judge-data/sum/sample-1", "", "3");
    test(&folder, 0, "mine", "poj");
}

#[test]
#[ignore = "compiles programs"]
fn a_stack_that_is_not_confirmed_only_warns() {
    let folder = Folder::checkout("memory-limit-mb = 32");
    let down = "int down(int n) { volatile int a[64]; a[0] = n; if (n) down(n - 1); return a[0]; }";
    write_c(&folder, down, "down(10000);");
    test(&folder, 0, "a.c", "poj").says("sample-1 needs more than 1 MB of stack");
    test(&folder, 0, "a.c", "zoj").never_says("stack");
    write_c(&folder, down, "down(10000); puts(\"0\");");
    test(&folder, 1, "a.c", "hdu").says("  WA ");
    write_c(&folder, down, "down(-1);");
    test(&folder, 1, "a.c", "hdu").says("  RE ").never_says("MB of stack");
}

#[test]
#[ignore = "compiles programs"]
fn a_memory_limit_that_is_not_known_only_warns() {
    let folder = Folder::checkout(
        "memory-limit-mb = 64\nhosts = [{ judge = 'poj' }, { judge = 'kattis' }, { judge = 'hdu' }]",
    );
    let fills = "unsigned i; for (i = 0; i < sizeof cells; i += 1024) cells[i] = 1;";
    write_c(&folder, "volatile char cells[100 << 20];", fills);
    test(&folder, 1, "a.c", "poj").says("  MLE ");
    test(&folder, 0, "a.c", "kattis").says("and 1024 MB").never_says("warning");
    write_c(&folder, "volatile char cells[40 << 20];", fills);
    test(&folder, 0, "a.c", "hdu").says("more than the 32 MB that hdu usually gives");
    test(&folder, 0, "a.c", "poj").never_says("warning");
}

#[test]
#[ignore = "compiles programs"]
fn a_pass_that_takes_over_a_sixth_of_the_limit_hears_that_poj_is_slow() {
    let folder = Folder::checkout("time-limit-ms = 3000");
    write_c(&folder, "", "while (clock() < CLOCKS_PER_SEC * 0.6) {}");
    test(&folder, 0, "a.c", "poj").says("poj is several times slower");
    test(&folder, 0, "a.c", "uva").never_says("slower");
    write_c(&folder, "", "");
    test(&folder, 0, "a.c", "poj").never_says("slower");
}

#[test]
fn a_failure_beyond_the_sample_says_once_that_the_judges_tests_may_be_weaker() {
    let folder = Folder::checkout("");
    for name in ["equal", "zero"] {
        folder.pair(&format!("judge-data/sum/{name}"), "0 0\n", "0\n");
    }
    folder.script("mine", "echo 3");
    assert_eq!(
        test(&folder, 1, "mine", "hdu").stdout.matches("hdu's own may be weaker").count(),
        1
    );
    folder.script("mine", "echo 0");
    test(&folder, 1, "mine", "hdu").never_says("weaker");
}

#[test]
fn a_time_limit_that_nothing_states_is_called_a_guess_when_it_fails_a_program() {
    let folder = Folder::checkout("");
    folder.script("mine", "while :; do :; done");
    test(&folder, 1, "mine", "kattis").says("  TLE ").says("is a guess");
    folder.judge(1, &["test", "sum", "--vs=mine", "--time-limit-ms=100"]).never_says("guess");
}
