//! `judge grade`, on a course of two lessons.

use crate::learning::{RIGHT, course};

#[test]
#[ignore = "needs Python and g++"]
fn a_class_is_graded_under_a_lessons_rules_with_a_whole_reason_for_each_failure() {
    let folder = course();
    let modern = "#include <bits/stdc++.h>\n#include \"mine.h\"\nint main() { auto [a, b] = std::pair(2, 2); std::cout << a + b; }";
    folder.write("class/张三/practice/02-more.cpp", modern);
    folder.write("class/张三/practice/mine.h", "");
    folder.write("class/张三/practice/01-sum.py", "print(7)");
    folder.write("class/=cmd(\"x\")/1-sum.cpp", "int main() { retrun 0; }");
    folder
        .write("class/=cmd(\"x\")/02-more.cpp", include_str!("../../assets/practice/skeleton.cpp"));
    folder.write("class/李四/01-sum.py", RIGHT);
    folder.write("class/李四/01-sum.cpp", "int main() {}");
    folder.write("class/李四/homework.py", RIGHT);
    folder.write("class/王五.py", RIGHT);

    let outcome = folder.judge(0, &["grade", "--vs=class"]);
    outcome.says("李四/homework.py is not graded").says("王五.py is skipped");
    let rows =
        outcome.stdout.lines().take(4).map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    assert_eq!(
        Vec::from_iter(rows),
        ["student done 1 2", "=cmd(\"x\") 0 ERR -", "张三 1 WA AC", "李四 1 AC -"]
    );
    outcome.says("张三, lesson 1: WA sample-1: line 1, column 1  expected 3↵  actual 7↵");
    let sheet = folder.read("dist/grades.csv");
    let rows = Vec::from_iter(sheet.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n"));
    assert_eq!(rows[0], r#""student","done","1 sum","2 more""#);
    assert!(
        rows[1].starts_with(r#""'=cmd(""x"")","0","ERR "#) && rows[1].contains("retrun"),
        "{sheet}"
    );
    assert_eq!(rows[3], r#""李四","1","AC","""#);

    folder.judge(0, &["grade", "--vs=class", "1"]);
    assert!(folder.read("dist/grades.csv").ends_with("\"王五.py\",\"1\",\"AC\"\r\n"));
    folder.judge(2, &["grade", "--vs=nobody"]).says("no folder nobody");
}

#[test]
#[ignore = "needs g++"]
fn a_row_of_a_class_has_the_judges_whole_reason() {
    let folder = course();
    folder
        .write("class/a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 4 << '\\n'; }");
    let outcome = folder.judge(1, &["test", "more", "--vs=class"]);
    assert!(outcome.stdout.lines().next().unwrap().contains("a.cpp:1"), "{}", outcome.stdout);
}
