//! Java and Python, a compiler that is missing, and a folder of programs.

use crate::folder::Folder;
use serde_json::Value;

fn java(heading: &str, statements: &str) -> String {
    let sum = "java.util.Scanner in = new java.util.Scanner(System.in);\n\
               System.out.println(in.nextInt() + in.nextInt());";
    format!("{heading} {{\npublic static void main(String[] a) {{\n{statements}\n{sum}\n}}\n}}\n")
}

#[test]
#[ignore = "needs Java"]
fn java_runs_whatever_its_file_and_its_class_are_called() {
    let folder = Folder::checkout("hosts = [{ judge = 'hdu' }, { judge = 'kattis' }]");
    folder
        .write("张三 1.JAVA", java("\u{feff}package a.b; class A {} public class 加法", "// 注释"));
    folder.judge(0, &["test", "sum", "--vs=张三 1.JAVA"]).says("name its class Main");
    folder.write("b.java", java("class Sum", ""));
    let outcome = folder.judge(0, &["test", "sum", "--vs=b.java", "--judge=kattis"]);
    assert!(!outcome.stdout.contains("Main"), "{}", outcome.stdout);
}

#[test]
#[ignore = "needs Java"]
fn java_gets_the_judges_version_flags_and_allowances() {
    let folder = Folder::checkout("time-limit-ms = 2000\nmemory-limit-mb = 64");
    let test = |status, judge, statements| {
        folder.write("a.java", java("public class Main", statements));
        folder.judge(status, &["test", "sum", "--vs=a.java", "--judge", judge])
    };
    test(1, "uva", "var x = 1;").says("AC").says("uva has Java 8").says("a.java:3");
    test(0, "poj", "").says("within 6000 ms");
    let needs_flag = "System.getProperty(\"ONLINE_JUDGE\").length();";
    test(0, "baekjoon", needs_flag).says("within 5000 ms");
    test(1, "poj", needs_flag).says("NullPointerException").says("at Main.java:3");
    let takes_80_mb = "int[] large = new int[20 << 20];";
    test(1, "poj", takes_80_mb).says("MLE");
    test(0, "baekjoon", takes_80_mb);
}

#[test]
#[ignore = "needs Python"]
fn python_runs_with_the_interpreter_that_is_named_and_a_slow_one_hears_of_pypy() {
    let folder = Folder::checkout("time-limit-ms = 300");
    let interpreter = folder.path("other").display().to_string();
    folder.script("other", "echo 3");
    folder.write("a.py", "#!/usr/bin/env python3\r\nwhile True: pass\r\n");
    folder.judge(1, &["test", "sum", "--vs=a.py", "--judge=atcoder"]).says("PYTHON=pypy3");
    assert!(!folder.judge(1, &["test", "sum", "--vs=a.py", "--judge=uva"]).stdout.contains("PyPy"));
    let mut named = folder.command(&["test", "sum", "--vs=a.py"]);
    assert!(named.env("PYTHON", interpreter).output().unwrap().status.success());

    folder.write("b.py", "#!/bin/sh\necho 3\n");
    folder.judge(0, &["test", "sum", "--vs=b.py"]);
    folder.write("c.py", "#!/usr/bin/env no-such-python\n");
    folder.judge(1, &["test", "sum", "--vs=c.py"]).says("cannot run no-such-python");
}

#[test]
fn a_missing_compiler_is_named_with_what_to_install() {
    let folder = Folder::checkout("");
    for (file, package) in [("a.cpp", "g++"), ("a.java", "default-jdk"), ("a.py", "python3")] {
        folder.write(file, "");
        let mut command = folder.command(&["test", "sum", "--vs", file]);
        let output = command.env("PATH", "/nowhere").env_remove("CXX").output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(report.contains(&format!("apt install {package}")), "{report}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn each_program_of_a_folder_gets_a_row_and_none_stops_another() {
    let folder = Folder::checkout("time-limit-ms = 200");
    folder.pair("judge-data/sum/second", "2 2\n", "4\n");
    folder.write("class/a-broken.c", "int main( {");
    folder.script("class/b-hangs", "while :; do :; done");
    folder.write("class/c-essay.docx", "");
    folder.script("class/d/nested", "echo 3");
    folder.script("class/e-right", "read a b; echo $((a + b))");
    folder.write("class/.DS_Store", "");

    let report = folder.judge(1, &["test", "sum", "--vs=class"]).stdout;
    let rows: Vec<Vec<_>> =
        report.lines().map(|row| row.split_whitespace().take(3).collect()).collect();
    let expected = [
        ["a-broken.c", "error", "class/a-broken.c"],
        ["b-hangs", "TLE", "sample-1"],
        ["c-essay.docx", "error", "class/c-essay.docx"],
        ["d/nested", "WA", "second"],
        ["e-right", "AC", "2"],
        ["1", "passed,", "4"],
    ];
    assert_eq!(rows, expected, "{report}");

    let json = folder.judge(1, &["test", "sum", "--vs=class", "--json"]).stdout;
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["problems"][3]["program"], "class/d/nested");
    assert_eq!(json["problems"][3]["cases"][1]["verdict"], "WA");
}
