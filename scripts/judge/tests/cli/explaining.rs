//! The first failure is explained: its note, its texts, what can be found out, and what to do next.

use crate::folder::{Folder, Outcome};

const SQUARES: &str = "fn main() {
    for line in std::io::stdin().lines().skip(1) {
        println!(\"{}\", line.unwrap().trim().parse::<i64>().unwrap().pow(2));
    }
}";
/// Each line after the count is a case.
const SPLIT: &str = "import sys
at = 0
for line in sys.stdin:
    at += len(line)
    print(at)
";

fn checkout() -> Folder {
    let folder = Folder::checkout("lesson = 1\ntime-limit-ms = 300");
    folder.write("problems/sum/src/main.rs", SQUARES);
    folder.write("problems/sum/split.py", SPLIT);
    folder.write(
        "problems/sum/notes.toml",
        "[sample-1]\nen = 'One is negative.'\nzh = '有一个负数。'",
    );
    folder.pair("judge-data/sum/sample-1", "4\n2 \n-3\n5\n4\n", "4\n9\n25\n16\n");
    folder
}

fn fails(folder: &Folder, for_each_case: &str) -> Outcome {
    folder.script("mine", &format!("read n; while read x; do {for_each_case}; done"));
    folder.judge(1, &["test", "sum", "--vs=mine"])
}

#[test]
#[ignore = "compiles programs"]
fn the_case_that_fails_is_found_and_so_is_what_spoils_it() {
    let folder = checkout();
    let alone = fails(&folder, "echo $((x < 0 ? 0 : x * x))");
    alone.says("Case 2 of 4 fails, and it also fails alone").says("case 2:\n      1\n      -3\n");
    let places = ["One is negative.", "input, with", "it printed", "Case 2", "next: make test"]
        .map(|part| alone.stdout.find(part).expect(part));
    assert!(places.is_sorted() && !alone.stdout.contains("checker"), "{}", alone.stdout);

    fails(&folder, "echo $((x == 4 && left ? 0 : x * x)); [ $x -gt 0 ] || left=1")
        .says("Case 4 of 4 fails, but it passes alone. So something is left")
        .says("cases 2 and 4:\n      2\n      -3\n      4\n");
    fails(&folder, "echo $((x * x)); exit").says("go on to the next case").says("      2·\n");
    fails(&folder, "echo 答案：$((x * x))").says("other text: `答案：`");
    fails(&folder, "while [ $x = 5 ]; do :; done; echo $((x * x))")
        .says("Case 3 of 4")
        .says("Time ran out on an input of only 4 bytes");
}

#[test]
#[ignore = "compiles programs"]
fn a_chinese_locale_gets_the_note_and_the_findings_in_chinese() {
    let folder = checkout();
    folder.script("mine", "echo 1");
    let mut command = folder.command(&["test", "sum", "--vs=mine"]);
    let output = command.env_remove("LC_ALL").env("LC_MESSAGES", "zh_CN.UTF-8").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("有一个负数。") && report.contains("第 1 组出错"), "{report}");
}

#[test]
#[ignore = "needs g++ and its sanitizers"]
fn a_crash_in_cpp_gets_its_line_and_only_the_first_failure_is_shown_in_full() {
    let folder = checkout();
    folder.pair("judge-data/sum/second", "1\n900000000\n", "810000000000000000\n");
    folder.pair("judge-data/sum/third", "1\n800000000\n", "640000000000000000\n");
    let program = "#include <cstdio>\nint seen[9];\nint main() {\n  int x; scanf(\"%d\", &x);\n  \
        while (scanf(\"%d\", &x) == 1) {\n    if (x > 0 && seen[x]++) return 0;\n    \
        printf(\"%d\\n\", x * x);\n  }\n}\n";
    folder.write("mine.cpp", program);
    let outcome = folder.judge(1, &["test", "sum", "--vs=mine.cpp"]);
    outcome.says("RE (a crash) on second").says("mine.cpp:6").says("index 900000000 out of bounds");
    assert!(outcome.stdout.contains("third") && !outcome.stdout.contains("800000000"));
}
