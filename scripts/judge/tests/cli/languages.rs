//! Java and Python, a compiler that is missing, and a folder of programs.

use crate::folder::Folder;
use serde_json::Value;
use std::process::Command;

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
    let version = Command::new("javac").arg("-version").output().unwrap();
    // JDK 8 cannot build what is newer, and alone prints its version to stderr.
    match version.stderr.starts_with(b"javac 1.8") {
        true => test(1, "uva", "var x = 1;").says("does not compile as Java").says("a.java:3"),
        false => test(0, "uva", "var x = 1;").says("uva may not compile it").says("a.java:3"),
    };
    test(0, "poj", "").says("within 6000 ms");
    let needs_flag = "System.getProperty(\"ONLINE_JUDGE\").length();";
    test(0, "baekjoon", needs_flag).says("within 5000 ms");
    test(1, "poj", needs_flag).says("NullPointerException").says("at Main.java:3");
    let takes_80_mb = "int[] large = new int[20 << 20];";
    test(1, "poj", takes_80_mb).says("MLE");
    test(0, "baekjoon", takes_80_mb);
    test(0, "hdu", takes_80_mb).says("within 4000 ms");
    test(0, "usaco", "").says("within 4000 ms");
}

#[test]
#[ignore = "needs Java"]
fn java_starts_in_the_class_that_declares_main() {
    let folder = Folder::checkout("");
    for helper in [
        "class Checks { static void again() { Solution.main(new String[0]); } }",
        "class A { int main; static void show(String[] words) {} }",
        "class A { void main() {} }",
    ] {
        folder.write("a.java", format!("{helper}\n{}", java("class Solution", "")));
        folder.judge(0, &["test", "sum", "--vs=a.java"]);
    }
    let other = "class A { public static void main(String... words) {} }";
    folder.write("a.java", format!("{other}\n{}", java("class Main", "")));
    folder.judge(0, &["test", "sum", "--vs=a.java"]);
    folder.write("a.java", "class A { void run(String[] main) {} }");
    folder.judge(1, &["test", "sum", "--vs=a.java"]).says("has no `static void main");
}

#[test]
#[ignore = "needs Java"]
fn java_on_dmoj_needs_a_public_class_in_no_package() {
    let folder = Folder::checkout("");
    for (status, heading) in
        [(0, "public class Sum"), (1, "class Sum"), (1, "package a; public class Main")]
    {
        folder.write("a.java", java(heading, ""));
        let outcome = folder.judge(status, &["test", "sum", "--vs=a.java", "--judge=dmoj"]);
        assert_eq!(outcome.says("AC").stdout.contains("must be public"), status == 1);
    }
}

#[test]
#[ignore = "needs Java"]
fn java_prints_the_same_in_any_locale() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/sample-1", "1 2\n", "0.5 I 迷宫\n3\n");
    let prints = r#"System.out.printf("%.1f %s 迷宫%n", 0.5, "i".toUpperCase());"#;
    folder.write("a.java", java("class Main", prints));
    // The virtual machine takes these as it takes macOS's settings, whatever `LC_ALL` is.
    let turkish = "-Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9";
    let mut test = folder.command(&["test", "sum", "--vs=a.java"]);
    let output = test.env("JAVA_TOOL_OPTIONS", turkish).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
#[ignore = "needs Java"]
fn java_fails_for_its_stack_only_where_that_is_known() {
    let folder = Folder::checkout("time-limit-ms = 10000");
    let test = |status, judge, depth: &str| {
        let down = "class A { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } }";
        folder.write("a.java", java("class Main", &format!("A.down({depth});")) + down);
        folder.judge(status, &["test", "sum", "--vs=a.java", "--judge", judge])
    };
    test(0, "uva", "500000").says("more than 1 MB of stack");
    test(0, "kattis", "500000").never_says("stack");
    test(1, "luogu", "500000").says("StackOverflowError");
    test(1, "uva", "-1").says("StackOverflowError");
}

#[test]
#[ignore = "needs Python"]
fn python_gets_the_judges_allowances_and_not_the_shells_settings() {
    let folder = Folder::checkout("time-limit-ms = 1000\nmemory-limit-mb = 64");
    folder.write("library/three.py", "THREE = 3");
    let program = "import sys, three\n\
        print(three.THREE + sys.stdout.write_through + sys.flags.dev_mode + sys.flags.optimize)";
    folder.write("a.py", program);
    for (judge, limits) in [("baekjoon", "5000 ms and 160 MB"), ("usaco", "2000 ms and 64 MB")] {
        let mut test = folder.command(&["test", "sum", "--vs=a.py", "--judge", judge]);
        test.envs(["PYTHONUNBUFFERED", "PYTHONDEVMODE", "PYTHONOPTIMIZE"].map(|name| (name, "1")));
        let output = test.env("PYTHONPATH", folder.path("library")).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && report.contains(limits), "{report}");
    }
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
        ["a-broken.c", "ERR", "class/a-broken.c"],
        ["b-hangs", "TLE", "sample-1:"],
        ["c-essay.docx", "ERR", "class/c-essay.docx"],
        ["d/nested", "WA", "second:"],
        ["e-right", "AC", "2"],
        ["1", "passed,", "4"],
    ];
    assert_eq!(rows, expected, "{report}");

    let json = folder.judge(1, &["test", "sum", "--vs=class", "--json"]).stdout;
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["problems"][3]["program"], "class/d/nested");
    assert_eq!(json["problems"][3]["cases"][1]["verdict"], "WA");
}
