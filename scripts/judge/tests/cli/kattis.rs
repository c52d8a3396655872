//! A loose file in a Kattis problem package.

use crate::folder::Folder;

/// The file only names the package. A script stands in for it, so that nothing is compiled.
const TEST: [&str; 3] = ["test", "submissions/accepted/a.py", "--vs=mine"];

fn package(yaml: &str, input: &str, answer: &str) -> Folder {
    let folder = Folder::new();
    folder.write("problem.yaml", yaml);
    folder.write("data/sample/1.in", input);
    folder.write("data/sample/1.ans", answer);
    folder.write("submissions/accepted/a.py", "print(int(input()) / 3)");
    folder
}

#[test]
#[ignore = "needs Python"]
fn a_number_is_right_within_the_packages_tolerance() {
    let folder =
        package("name: Third\nvalidator_flags: float_tolerance 1e-6", "1\n", "0.3333333333\n");
    folder.judge(0, &TEST[..2]);
    folder.write("problem.yaml", "name: Third");
    folder.judge(1, &TEST[..2]).says("WA");
}

#[test]
fn the_packages_flags_and_limits_apply() {
    let folder = package("limits:\n  memory: 77\n  time_limit: 4", "", "Yes 200\n");
    folder.write("data/invalid_input/1.in", "");
    folder.script("mine", "echo YES 200");
    folder.judge(0, &TEST).says("within 4000 ms and 77 MB").says("1 passed");
    folder.write(
        "problem.yaml",
        "validator_flags: >\n  float_relative_tolerance 0.01\n  case_sensitive",
    );
    folder.judge(1, &TEST).says("WA");
    folder.script("mine", "echo Yes 201.5");
    folder.judge(0, &TEST);
    folder.write("problem.yaml", "limits: [");
    folder.judge(1, &TEST).says("problem.yaml");
}

#[test]
#[ignore = "needs Python"]
fn an_interactive_validator_of_two_files_gets_its_flags() {
    let folder = package("validation: custom interactive\nvalidator_flags: times 2", "21\n", "");
    folder.write("output_validators/talk/status.py", "RIGHT, WRONG = 42, 43");
    let talk = "import sys, status
number = int(open(sys.argv[1]).read())
print(number, flush=True)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('not the product')
sys.exit(status.RIGHT if input() == str(number * int(sys.argv[5])) else status.WRONG)";
    folder.write("output_validators/talk/talk.py", talk);
    folder.script("mine", "read n; echo $((2 * n))");
    folder.judge(0, &TEST);
    // The validator has accepted by then, which does not end the solution.
    folder.script("mine", "read n; echo $((2 * n)); read more; exit 3");
    folder.judge(1, &TEST).says("exit status 3");
    folder.script("mine", "read n; echo $n; read more");
    folder.judge(1, &TEST).says("  WA ").says("not the product").says("you    21");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_validator_of_several_files_is_linked_and_never_stale() {
    let folder = package("validation: custom", "", "3\n");
    let write = |name: &str, text| folder.write(&format!("output_validators/near/{name}"), text);
    write("near.h", "#define GAP 1\nbool near(int);");
    write("near.cc", "#include <near.h>\nbool near(int n) { return n >= 3 && n <= 3 + GAP; }");
    let main = r#"#include <cstdio>
#include "near.h"
int main() { int n; return scanf("%d", &n) == 1 && near(n) ? 42 : 43; }"#;
    write("validate.cpp", main);
    folder.script("mine", "echo 4");
    folder.judge(0, &TEST);
    write("near.h", "#define GAP 0\nbool near(int);");
    folder.judge(1, &TEST).says("  WA ");
}

#[test]
fn a_validator_may_be_built_by_its_own_script() {
    let folder = package("", "", "3\n");
    folder.write("output_validator/build", "cp rule run");
    folder.script("mine", "echo 4");
    for (rule, status, words) in [
        ("grep -qx 4 && exit 42; exit 43", 0, "  AC "),
        ("grep -qx 5 && exit 42; exit 43", 1, "  WA "),
        ("exit 42", 1, "the validator accepts anything"),
        ("exit 0", 1, "42 or 43"),
    ] {
        folder.write("output_validator/rule", rule);
        folder.judge(status, &TEST).says(words);
    }
    assert_eq!(folder.list("output_validator"), ["build", "rule"]);
}

#[test]
fn a_case_gets_its_own_flags_or_its_ancestors_and_never_another_groups() {
    let tolerance = "output_validator_args: [float_tolerance, \"0.01\"]";
    let folder = package("", "", "1000\n");
    folder.script("mine", "echo 1001");
    folder.pair("data/secret/loose/1", "", "1000\n");
    folder.write("data/secret/loose/test_group.yaml", tolerance);
    folder.write("data/sample/test_group.yaml", "{}");
    folder.judge(1, &TEST).says("different validator flags").says("secret/loose/1");
    folder.write("data/testdata.yaml", "output_validator_flags: float_tolerance 0.01");
    folder.judge(0, &TEST).says("2 passed");
    folder.write("data/sample/1.yaml", "output_validator_args: []");
    folder.judge(1, &TEST).says("different validator flags").says("sample/1 []");

    let folder = package("", "", "YES\n");
    folder.script("mine", "echo yes");
    folder.write("data/sample/1.yaml", "hint: Any will do");
    folder.judge(0, &TEST);
    folder.write("data/sample/1.yaml", "output_validator_args: [case_sensitive]");
    folder.judge(1, &TEST).says("  WA ");
}

#[test]
#[ignore = "needs Python"]
fn the_answer_is_the_ans_file_and_a_validator_may_be_a_python_package() {
    let folder = package("problem_format_version: 2025-09", "6\n", "2\n");
    folder.write("data/sample/1.out", "3 3\n");
    folder.script("mine", "echo 2");
    assert_eq!(folder.judge(0, &TEST).stderr, "");

    let parts = "import sys
total, count = (int(open(file).read().split()[0]) for file in sys.argv[1:3])
parts = [int(word) if word.isdigit() else 0 for word in sys.stdin.read().split()]
sys.exit(42 if (sum(parts), len(parts)) == (total, count) else 43)";
    folder.write("output_validator/__init__.py", "");
    folder.write("output_validator/__main__.py", parts);
    folder.script("mine", "echo 3 3");
    folder.judge(0, &TEST);
    folder.write("output_validator/main.py", "raise NotImplementedError");
    folder.script("mine", "echo 2 2 2");
    folder.judge(1, &TEST).says("  WA ");
}

#[test]
fn what_would_change_a_program_or_its_verdict_is_refused_by_name() {
    for (file, content, feature) in [
        ("data/sample/1.yaml", "args: [x]", "`args`"),
        ("data/test_group.yaml", "args: [--fast]", "`args`"),
        ("data/sample/1.files/f.txt", "y", "`NAME.files/`"),
        (
            "data/sample/test_group.yaml",
            "output_validator_args: [float_tolerance, '{{eps}}']",
            "`constants`",
        ),
        ("submissions/accepted/a.py", "print({{eps.value}})", "`constants`"),
        ("include/python3/driver.py", "", "`include/`"),
        ("graders/best.py", "", "`graders/`"),
    ] {
        let folder = package("constants: {eps: 0.01}", "", "1\n");
        folder.script("mine", "echo 1");
        folder.write("statement/problem.en.md", "Be within {{eps}}.");
        folder.judge(0, &TEST);
        folder.write(file, content);
        folder.judge(1, &TEST).says(&format!("{feature} is not supported"));
    }
}

#[test]
fn on_kattis_letter_case_does_not_count() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/sample-1", "", "Yes\n");
    folder.script("mine", "echo YES");
    folder.judge(0, &["test", "sum", "--vs=mine", "--judge=kattis"]);
    folder.judge(1, &["test", "sum", "--vs=mine", "--judge=cses"]);
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn a_kattis_package_is_tested_with_its_own_validator() {
    let folder = Folder::new();
    folder.write("problem.yaml", "validation: custom\n");
    for (name, input, answer) in [("sample/1", "12", "3"), ("secret/odd/1", "35", "7")] {
        folder.write(&format!("data/{name}.in"), input);
        folder.write(&format!("data/{name}.ans"), answer);
    }
    let validator = "import sys
number, factor = int(open(sys.argv[1]).read()), int(input())
if number % factor:
    open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'{factor} is no factor')
sys.exit(43 if number % factor else 42)";
    folder.write("output_validators/factor/validate.py", validator);
    let least = "fn main() { proconio::input!(n: u32); println!(\"{}\", (2..).find(|d| n % d == 0).unwrap()) }";
    folder.write("submissions/accepted/least.rs", least);
    folder.write("submissions/wrong_answer/two.py", "print(2)");

    folder.judge(0, &["test", "submissions/accepted/least.rs"]).says("2 passed").says("kattis");
    let wrong = folder.judge(1, &["test", "submissions/wrong_answer/two.py"]);
    wrong.says("secret/odd/1").says("2 is no factor").says("1 passed, 1 failed");
}
