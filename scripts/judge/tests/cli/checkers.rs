//! A problem's own checker, and the ways in which it can fail.

use crate::folder::Folder;

/// The solution is a script that prints 3, so that nothing has to be compiled.
const TEST: [&str; 3] = ["test", "sum", "--vs=three"];

fn checked_by(checker: &str) -> Folder {
    let folder = Folder::checkout(&format!("compare = {{ checker = '{checker}' }}"));
    folder.pair("judge-data/sum/sample-1", "1 2\n", "anything\n");
    folder.script("three", "echo 3");
    folder
}

#[test]
fn a_checker_decides_and_its_own_crash_is_no_verdict() {
    let folder = checked_by("check");
    let check = |commands| folder.script("problems/sum/check", commands);
    check(r#"grep -q '1 2' "$1" && grep -q 3 "$2" && grep -q any "$3""#);
    folder.judge(0, &TEST);
    check("echo too small; exit 1");
    folder.judge(1, &TEST).says("WA").says("the checker says: too small");
    check("exit 9");
    folder.judge(1, &TEST).says("the checker itself failed");
}

#[test]
fn the_answer_with_other_blanks_is_a_presentation_error_even_if_the_checker_cannot_tell() {
    let folder = checked_by("check");
    folder.script("problems/sum/check", r#"cmp -s "$2" "$3""#);
    folder.pair("judge-data/sum/sample-1", "", "(0, 1)\n");
    folder.script("three", "echo '(0,1)'");
    folder.judge(1, &TEST).says("  PE ").says("(0,·1)");
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_is_the_checkers_failure() {
    let folder = checked_by("check.py");
    for (checker, cause) in [("print(int('x'))", "ValueError"), ("if", "SyntaxError")] {
        folder.write("problems/sum/check.py", checker);
        let outcome = folder.judge(1, &TEST);
        assert!(!outcome.says("the checker itself failed").says(cause).stdout.contains("WA"));
    }
}

#[test]
#[ignore = "waits for ten seconds"]
fn a_checker_that_hangs_is_given_up_on_at_the_first_pair() {
    let folder = checked_by("check");
    folder.script("problems/sum/check", "sleep 300");
    folder.pair("judge-data/sum/sample-2", "", "");
    let outcome = folder.judge(1, &TEST);
    outcome.says("the checker itself failed: it was idle for 10000 ms").says("0 passed, 1 failed");
}

#[test]
fn a_checker_and_an_interactor_are_told_the_users_language() {
    let folder = checked_by("check");
    folder.script("problems/sum/check", "echo \"in $JUDGE_LANGUAGE\" >&2; exit 1");
    for (flag, role) in
        [("--json", ""), ("--ignore-case", "检查器"), ("--interactor=problems/sum/check", "交互器")]
    {
        let output = folder.command(&TEST).arg(flag).env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        let reason =
            if role.is_empty() { "says: in en".into() } else { format!("{role}说：in zh") };
        assert!(report.contains(&reason), "{report}");
    }
}

#[test]
fn partial_points_are_shown_and_are_no_pass() {
    let folder = checked_by("check");
    folder.script("problems/sum/check", "echo points 0.5 >&2; exit 7");
    folder.judge(1, &TEST).says("PARTIAL").says("points 0.5");
}

#[test]
fn a_wrong_answer_hints_at_letter_case_or_a_checker_and_the_flags_supply_them() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/sample-1", "", "YES 1\n");
    let with = |flag| [&TEST[..], &[flag]].concat();
    folder.script("three", "echo Yes 1");
    folder.judge(1, &TEST).says("IGNORE_CASE=1");
    folder.judge(0, &with("--ignore-case"));
    folder.script("three", "echo YES 2");
    folder.judge(1, &with("--ignore-case")).says("needs a checker");
    folder.script("check", r#"grep -q YES "$2""#);
    folder.judge(0, &with("--checker=check"));
    folder.script("three", "echo NO");
    assert!(!folder.judge(1, &TEST).stdout.contains("hint"));

    // A problem that has a reference would have its checker by now.
    folder.script("three", "echo YES 2");
    folder.script("problems/sum/reference.py", "");
    assert!(!folder.judge(1, &TEST).stdout.contains("hint"));
}

#[test]
#[ignore = "compiles programs"]
fn a_new_problems_checker_works_before_it_is_edited() {
    let folder = Folder::checkout("");
    let shared = "[workspace.package]\nversion = '0.1.0'\nedition = '2021'\nlicense = 'MIT'";
    let kit = format!(
        "\n[workspace.dependencies]\nitertools = '*'\nproconio = '*'\nbfs-kit.path = '{}/../../bfs-kit'",
        env!("CARGO_MANIFEST_DIR")
    );
    folder.write("Cargo.toml", folder.read("Cargo.toml") + shared + &kit);
    folder.judge(0, &["new", "any", "--checker"]).says("checker.rs");
    folder.pair("judge-data/any/sample-1", "", "3\n");
    folder.pair("judge-data/any/sample-2", "", "4\n");
    folder.script("three", "echo ' 3'");
    folder
        .judge(1, &["test", "any", "--vs=three"])
        .says("knows no other")
        .says("1 passed, 1 failed");
}

#[test]
fn testlibs_partial_credit_is_partial_whatever_its_status() {
    let folder = checked_by("check");
    for points in [0, 1, 42, 50] {
        let says = format!("echo 'partially correct ({points}) half' >&2; exit {points}");
        folder.script("problems/sum/check", &says);
        folder.judge(1, &TEST).says("PARTIAL").says("half");
    }
}

#[test]
fn a_checker_that_cannot_reject_is_refused() {
    let folder = checked_by("check");
    folder.pair("judge-data/sum/sample-1", "1 2\n", "2\n1 2\n");
    folder.script("three", "echo 2; echo 5 5");
    for (checker, cause) in [
        ("", "accepts anything"),
        ("exit 42", "accepts anything"),
        // It takes the length from what it thinks is the answer, and the path from the other file.
        (r#"[ "$(head -1 "$2")" = 2 ] && grep -qx '1 2' "$3""#, "in place of the output"),
        // It gives a score, and crashes on garbage.
        (r#"grep -qx 2 "$2" || exit 9; cmp -s "$2" "$3" && echo 1 || echo 0"#, "a score of 0"),
    ] {
        folder.script("problems/sum/check", checker);
        assert!(!folder.judge(1, &TEST).says(cause).stdout.contains(" AC "), "{checker}");
    }
}

#[test]
fn a_careless_checker_that_can_reject_is_trusted() {
    let folder = checked_by("check");
    folder.pair("judge-data/sum/sample-1", "", "7\n");
    for checker in [
        r#"[ $(($(head -1 "$2") % 2)) = 1 ]"#,
        r#"read n < "$2"; [ "$n" -gt 9 ] && exit 1; echo 0"#,
        r#"grep -qx '[0-9]' "$2" || sleep 300"#,
    ] {
        folder.script("problems/sum/check", checker);
        folder.judge(0, &TEST);
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn other_judges_checkers_never_accept_a_wrong_answer() {
    let folder = Folder::new();
    folder.pair("a", "1 2\n", "3\n");
    folder.write("a.py", "print(999)");
    let cms = "import sys
print(float(open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()))";
    let dmoj = "def check(process_output, judge_output, **kwargs):
    return process_output.split() == judge_output.split()";
    let hustoj = r#"#include <cstdio>
int main(int, char** files) {
    int a, b, sum;
    fscanf(fopen(files[1], "r"), "%d %d", &a, &b);
    return fscanf(fopen(files[3], "r"), "%d", &sum) != 1 || sum != a + b;
}"#;
    for (file, checker, cause) in [
        ("cms.py", cms, "prints a score"),
        ("dmoj.py", dmoj, "accepts anything"),
        ("empty.py", "", "accepts anything"),
        ("hustoj.cpp", hustoj, "accepts anything"),
    ] {
        folder.write(file, checker);
        folder.judge(1, &["test", "a.py", "--checker", file]).says(cause).says("0 passed");
    }
}
