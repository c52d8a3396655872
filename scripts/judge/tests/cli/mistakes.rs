//! A file that does not compile gets its first error, and a file that is not UTF-8 is told so.

use crate::folder::{Folder, Outcome};
use encoding_rs::GBK;
use serde_json::Value;

#[track_caller]
fn test(status: i32, name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Outcome {
    let folder = Folder::new();
    folder.pair("test/1", "", "different\n");
    folder.write(name, source);
    folder.judge(status, &[&["test", name], flags].concat())
}

/// The lines of the error, after its heading.
#[track_caller]
fn error_of(name: &str, source: impl AsRef<[u8]>) -> Vec<String> {
    let report: Value = serde_json::from_str(&test(1, name, source, &["--json"]).stdout).unwrap();
    report["problems"][0]["error"].as_str().unwrap().lines().skip(1).map(String::from).collect()
}

fn cpp(statements: &str) -> String {
    format!(
        "#include <iostream>\n#include <queue>\nusing namespace std; int main() {{\n{statements}\n}}\n"
    )
}

fn java(class: &str, statements: &str) -> String {
    format!("public class {class} {{ public static void main(String[] a) {{\n{statements}\n}} }}\n")
}

#[test]
#[ignore = "compiles programs"]
fn cpp_gets_its_first_error_and_the_line() {
    for (statement, cause) in [
        ("int n; cin << n; cout >> n;", "istream"),
        ("struct Cell {}; priority_queue<Cell> q; q.push(Cell());", "Cell"),
        ("totl = 1; /* 合计，不是“累计” */", "totl"),
    ] {
        let lines = error_of("a.cpp", cpp(statement));
        assert!(lines[0].starts_with("a.cpp:4: error: ") && lines[0].contains(cause), "{lines:?}");
        assert!(lines[1].ends_with(statement) && lines.len() <= 3, "{lines:?}");
    }
    let lines = error_of("a.c", "int mian(void) { return 0; }");
    assert!(lines[0].starts_with("a.c: error: ") && lines[0].contains("main"), "{lines:?}");
}

#[test]
#[ignore = "needs Java"]
fn java_gets_its_first_error_and_the_line() {
    let lines = error_of("a.java", java("Main", "int x = totl;\nint y = later;"));
    assert_eq!(
        lines,
        ["a.java:2: error: cannot find symbol; symbol: variable totl", "    2 | int x = totl;"]
    );
    assert!(error_of("a.java", java("Main", "int x = 1；"))[0].contains("`；` is a full-width"));
}

#[test]
#[ignore = "compiles programs"]
fn cpp_in_gbk_is_told_so_only_when_it_fails() {
    let right = cpp("cout << \"different\" << endl; // 输出；");
    test(0, "a.cpp", GBK.encode(&right).0, &[]).never_says("UTF-8");
    let wrong = right.replace("different", "same");
    test(1, "a.cpp", GBK.encode(&wrong).0, &[]).says("  WA ").says("a.cpp is not UTF-8; save it");
    test(1, "a.cpp", &wrong, &[]).never_says("UTF-8");

    let wide = right.replace("endl;", "endl；");
    assert!(error_of("a.cpp", &wide)[0].starts_with("a.cpp:4: `；` is a full-width"));
    let lines = error_of("a.cpp", GBK.encode(&wide).0);
    assert!(lines[0].starts_with("a.cpp:4: ") && lines[0].contains("full-width `；`"), "{lines:?}");
    assert!(lines.last().unwrap().starts_with("a.cpp is not UTF-8; save it"), "{lines:?}");
}

#[test]
#[ignore = "needs Java"]
fn java_in_gbk_is_told_so_only_when_it_fails() {
    let in_gbk = |class, statements| GBK.encode(&java(class, statements)).0.into_owned();
    let prints = "System.out.println(\"different\"); // 输出";
    test(0, "a.java", in_gbk("Main", prints), &[]).never_says("UTF-8");
    test(1, "a.java", in_gbk("农夫追牛", prints), &[]).says("a.java is not UTF-8; save it");
    let compares = r#"System.out.println("向上".equals("向下") ? "same" : "different");"#;
    test(1, "a.java", in_gbk("Main", compares), &[]).says("a.java is not UTF-8; save it");
}

#[test]
#[ignore = "needs Python"]
fn python_in_gbk_is_told_so() {
    test(1, "a.py", GBK.encode("print('不同')").0, &[]).says("a.py is not UTF-8; save it");
}
