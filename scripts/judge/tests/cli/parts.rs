//! A pass on one problem means its pairs, its counterexamples, generated inputs and its worst cases.

use crate::folder::Folder;

const GENERATOR: &str = "import sys
open(__file__ + '.calls', 'a').write('.')
word = sys.argv[1]
print({'--list': 'large', 'large': '1000000000000 1'}.get(word) or f'{word} 1')
";
const RIGHT: &str = "read a b; echo $((a + b))";

fn checkout() -> Folder {
    let folder = Folder::checkout("generated-tests = 6");
    folder.write("problems/sum/generate.py", GENERATOR);
    folder.write("problems/sum/reference.py", "print(sum(map(int, input().split())))");
    folder
}

#[test]
#[ignore = "needs Python"]
fn the_parts_come_in_order_and_a_failure_ends_them() {
    let folder = checkout();
    let test = |status, commands: &str| {
        folder.script("mine", commands);
        folder.judge(status, &["test", "sum", "--vs=mine"])
    };
    test(0, RIGHT).says("generated inputs: 6").says("worst-large").says("8 passed, 0 failed");
    test(1, "read a b; echo $(((a + b) % 10000000000))").says("on worst-large").says("7 passed");
    let constant = test(1, "echo 3");
    constant.says("on generated-001").says("1 passed, 1 failed");
    assert!(!constant.stdout.contains("worst-large"));
    assert!(!test(1, "echo 4").stdout.contains("generated"));

    folder.pair("dist/stress/sum/stress-1", "7 7\n", "14\n");
    test(1, "read a b; echo $((a == b ? 0 : a + b))").says("on stress-1");
    // Every problem at once stays quick, with the pairs alone.
    folder.judge(0, &["test"]).says("1 passed, 0 failed");
}

#[test]
#[ignore = "needs Python"]
fn generated_tests_are_made_once_and_again_when_a_helper_changes() {
    let folder = checkout();
    // The tests' builds are shared, so this makes the generator one that no other run has used.
    folder.write("problems/sum/generate.py", format!("{GENERATOR}# {:?}", folder.path("")));
    folder.script("mine", RIGHT);
    let calls = |status| {
        folder.write("problems/sum/generate.py.calls", "");
        folder.judge(status, &["test", "sum", "--vs=mine"]);
        folder.read("problems/sum/generate.py.calls").len()
    };
    assert_eq!([calls(0), calls(0)], [8, 1], "only the list is asked for again");
    folder.write("problems/sum/reference.py", "print(0)");
    assert_eq!(calls(1), 6);
}

#[test]
#[ignore = "needs Python"]
fn case_takes_the_name_of_a_generated_test() {
    let folder = checkout();
    folder.judge(0, &["run", "sum", "--case=worst-large"]).says("1000000000001");
    folder.judge(0, &["test", "sum", "--case=generated-002"]).says("1 passed, 0 failed");
    folder.judge(2, &["test", "sum", "--case=worst-small"]).says("worst-large");
}

#[test]
#[ignore = "needs Python"]
fn what_is_not_checked_is_said() {
    Folder::checkout("").judge(0, &["test", "sum"]).says("has no generator");

    let folder = checkout();
    std::fs::remove_file(folder.path("problems/sum/reference.py")).unwrap();
    folder.judge(0, &["test", "sum"]).says("only the limits are checked on 6 inputs");
    folder.script("mine", "echo 3");
    folder.judge(1, &["test", "sum", "--vs=mine"]).says("on generated-001");

    folder.write("problems/sum/reference.py", "raise Exception('not written')");
    folder.judge(1, &["test", "sum"]).says("the reference fails on generated-001").says("written");
    folder.write("problems/sum/generate.py", "print('1 2')");
    folder.write("problems/sum/reference.py", "print(3)");
    folder.judge(1, &["test", "sum"]).says("ignores its seed");
}
