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
    let places = [
        "What this test checks, which need not be your mistake: One is negative.",
        "input, with",
        "it printed",
        "Case 2",
        "next: make test",
    ]
    .map(|part| alone.stdout.find(part).expect(part));
    assert!(places.is_sorted() && !alone.stdout.contains("checker"), "{}", alone.stdout);

    fails(&folder, "echo $((x == 4 && left ? 0 : x * x)); [ $x -gt 0 ] || left=1")
        .says("Case 4 of 4 fails, but it passes alone. So something is left")
        .says("cases 2 and 4:\n      2\n      -3\n      4\n");
    fails(&folder, "echo $((x * x)); exit").says("go on to the next case").says("      2·\n");
    fails(&folder, "echo 答案：$((x * x))").says("other text: `答案：`");
    let endless = "while [ $x = 5 ]; do :; done; echo $((x * x))";
    fails(&folder, endless).says("look first for a loop that never ends");
    folder.pair("judge-data/sum/sample-1", "1\n2\n", "4\n");
    folder.pair("judge-data/sum/five", "3\n2\n5\n4\n", "4\n25\n16\n");
    fails(&folder, endless).says("Case 2 of 3").says("Time ran out on an input of only 4 bytes");
}

#[test]
#[ignore = "compiles programs, and needs Python"]
fn a_chinese_report_has_no_english_but_the_programs_own() {
    let folder = checkout();
    folder.write(
        "problems/sum/generate.py",
        "import sys\nprint(1, {'--list': 'x'}.get(sys.argv[1], sys.argv[1]), sep='\\n')",
    );
    let sentence = regex_lite::Regex::new("[a-z]{2,} [a-z]{2,}").unwrap();
    for commands in ["echo 1", "echo 1 >&2; kill -SEGV $$", "while :; do :; done", "exit 3", "true"]
    {
        folder.script("mine", commands);
        for call in
            [&["test", "sum", "--vs=mine"][..], &["stress", "sum", "--vs=mine", "--count=2"]]
        {
            let output = folder.command(call).env("LANGUAGE", "zh_CN").output().unwrap();
            let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(report.contains("输入：") || report.contains("输入（"), "{report}");
            assert!(!sentence.is_match(&report.replace("make test", "")), "{report}");
        }
        std::fs::remove_dir_all(folder.path("dist")).unwrap();
    }
}

#[test]
#[ignore = "needs Python and gcc"]
fn the_real_cause_is_named_and_no_other() {
    let folder = Folder::checkout("lesson = 1");
    folder.pair("judge-data/sum/sample-1", "1 2\n", "Total: 3.\n");
    let in_c =
        |body: &str| format!("#include <stdio.h>\nint main(void) {{ int a = 0, b = 0;\n{body} }}");
    let read = r#"scanf("%d%d", &a, &b);"#;
    for (file, program, cause) in [
        (
            "a.c",
            in_c(&format!(r#"{read} freopen("o", "w", stdout); puts("Total: 3."); return 0;"#)),
            "a.c:3: scanf",
        ),
        ("a.py", "import sys\nsys.stdin = open('in.txt')".into(), "reads or writes a file"),
        (
            "a.c",
            in_c(r#"puts("Total: 3."); return 2;"#),
            "the output is right, but the exit status is 2",
        ),
        (
            "a.py",
            "print('Total: 3.')\nexit(1)".into(),
            "the output is right, but the exit status is 1",
        ),
        ("a.py", "print(1 +)".into(), "SyntaxError"),
        ("a.py", "print('Total: 3.')\nprint(input() + 1)".into(), "TypeError"),
        ("a.py", "input()\nprint('Total: 3')".into(), "Only the punctuation"),
        // The file is only a log, and the answer is simply wrong.
        (
            "a.py",
            "open('log', 'w').write(input())\nprint('Total: 4.')".into(),
            "actual    Total:·4",
        ),
    ] {
        folder.write(file, program);
        let outcome = folder.judge(1, &["test", "sum", "--vs", file]);
        let is_misleading =
            ["overflow", "shorter than", "crash"].iter().any(|it| outcome.stdout.contains(it));
        assert!(
            !is_misleading && outcome.says(cause).stdout.contains("sample-1"),
            "{}",
            outcome.stdout
        );
    }
}

#[test]
#[ignore = "needs g++ and its sanitizers"]
fn a_crash_in_cpp_gets_its_line_and_only_the_smallest_failure_is_shown_in_full() {
    let folder = checkout();
    folder.pair("judge-data/sum/second", "1\n900000000\n", "810000000000000000\n");
    folder.pair("judge-data/sum/third", "1\n800000000\n", "640000000000000000\n");
    folder.pair("judge-data/sum/longer", "2\n1\n800000000\n", "1\n640000000000000000\n");
    let program = "#include <cstdio>\nint seen[9];\nint main() {\n  int x; scanf(\"%d\", &x);\n  \
        while (scanf(\"%d\", &x) == 1) {\n    if (x > 0 && seen[x]++) return 0;\n    \
        printf(\"%d\\n\", x * x);\n  }\n}\n";
    folder.write("mine.cpp", program);
    let outcome = folder.judge(1, &["test", "sum", "--vs=mine.cpp"]);
    outcome
        .says("RE (runtime error) on second")
        .says("mine.cpp:6")
        .says("index 900000000 out of bounds");
    assert!(outcome.stdout.contains("third") && !outcome.stdout.contains("800000000"));
}
