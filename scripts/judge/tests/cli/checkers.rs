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
