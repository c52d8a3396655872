//! `judge learn` and `judge hint`, on a course of two lessons.

use crate::folder::Folder;

const STATEMENT: &str = "# Adding

[中文](README.zh-CN.md)

Add two numbers.

## Input

Two numbers, `a` and `b`. \\\\

## Output

Their sum.

## Limits

Below 100.

## Sample

```text
1 2
```

## Hints

<details>
<summary>Hint 1: the first</summary>

Read both.

</details>

<details>
<summary>Hint 2: the second</summary>

Use `+`.

</details>
";
pub const RIGHT: &str = "print(sum(map(int, input().split())), end=' \\n')\n";
pub const FILE: &str = "practice/01-sum.py";

pub fn course() -> Folder {
    let folder = Folder::checkout("lesson = 1\nhosts = [{ judge = 'uva', id = '10' }]");
    folder.write("problems/sum/README.md", STATEMENT);
    folder.write("problems/sum/README.zh-CN.md", STATEMENT.replace("Read both.", "两个都要读。"));
    for file in ["Cargo.toml", "src/main.rs", "README.md"] {
        let text = folder.read(&format!("problems/sum/{file}"));
        let text = text.replace("'sum'", "'more'").replace("Adding", "More adding");
        let text = text.replace("lesson = 1", "lesson = 2").replace("'uva'", "'poj'");
        folder.write(&format!("problems/more/{file}"), text);
    }
    folder
        .write("README.md", "| 2 | [more](problems/more/README.md) | [rs](a.rs) | Twos | POJ |\n");
    folder.write("docs/bfs.md", "");
    folder.write("problems/sum/solution.cpp", "");
    folder.pair("judge-data/more/sample-1", "2 2\n", "4\n");
    folder
}

#[test]
#[ignore = "needs Python and g++"]
fn without_a_terminal_it_tests_once_and_the_files_alone_say_what_is_done() {
    let folder = course();
    folder
        .judge(1, &["learn"])
        .says("Lesson 1 of 2")
        .says("practice/01-sum.cpp")
        .says("docs/bfs.md");
    assert!(
        folder.read("practice/01-sum.cpp").contains("// Below 100.\n//\n// Sample\n//     1 2\n")
    );
    folder.write(FILE, RIGHT);
    folder
        .judge(0, &["learn", "1"])
        .says("Lesson 1 is done")
        .says("sum/solution.cpp")
        .says("paste your file at http");

    // Another machine has the files, and no cache.
    let copy = course();
    copy.write(FILE, RIGHT);
    let mut elsewhere = copy.command(&["learn"]);
    let output = elsewhere.env("CARGO_TARGET_DIR", copy.path("target")).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("practice/02-more.py"));

    folder.write("practice/02-more.py", RIGHT);
    folder.judge(0, &["learn", "2"]).says("poj is stricter");
    folder.judge(0, &["learn"]).says("Every lesson is done");
    folder.write(FILE, "print(0)\n");
    folder.judge(1, &["learn"]).says("Lesson 1 of 2");
    folder.judge(2, &["learn", "--in=go"]).says("no language \"go\"");
}

#[test]
#[ignore = "needs a compiler for each language"]
fn each_skeleton_compiles_for_a_strict_judge() {
    let folder = course();
    for language in ["c", "cpp", "java", "py", "rs"] {
        folder.judge(1, &["learn", "1", "--in", language]).says("WA (wrong answer)");
        let file = format!("--vs=practice/01-sum.{language}");
        let outcome = folder.judge(1, &["test", "sum", &file]);
        outcome.says("0 passed, 1 failed");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_full_width_mark_is_named_beside_the_compilers_error() {
    let folder = course();
    folder.write("practice/01-sum.cpp", "int main() {\n  const char *a = \"，\"； // 。\n}\n");
    folder.judge(1, &["learn", "1"]).says("01-sum.cpp:2: `；` is a full-width");
}

#[test]
fn hints_come_up_to_a_step_and_in_the_users_language() {
    let folder = course();
    let first = folder.judge(0, &["hint", "1"]);
    first.says("Read both.").says("make hint P=1 STEP=2");
    assert!(!first.stdout.contains("Use"));
    folder.judge(0, &["hint", "sum", "--step=2"]).says("Read both.").says("Use `+`.");
    folder.judge(2, &["hint", "1", "--step=3"]).says("sum has 2");
    let output = folder.command(&["hint"]).env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("两个都要读。"));
}

#[test]
fn a_problem_is_also_named_by_its_number_or_an_id_which_sets_the_judge() {
    let folder = course();
    let manifest = folder.read("problems/sum/Cargo.toml");
    let hosts = manifest.replace("}]", "}, { judge = 'luogu', id = 'P77' }]");
    folder.write("problems/sum/Cargo.toml", hosts);
    folder.script("mine", "echo '3 '");
    folder.judge(1, &["test", "1", "--vs=mine"]).says("as on uva");
    for id in ["P77", "luogu-p77"] {
        folder.judge(0, &["test", id, "--vs=mine"]).says("as on luogu");
    }
    folder.judge(1, &["test", "P77", "--vs=mine", "--judge=uva"]).says("as on uva");
    folder.judge(2, &["test", "10"]).says("say poj-10 or uva-10");
    folder.judge(2, &["test", "3"]).says("no problem \"3\"");
    folder.judge(0, &["new", "luogu-p77"]).says("already has this problem, as sum");
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_lesson_is_no_longer_done_once_a_file_that_it_uses_breaks_it() {
    let in_c =
        "#include <stdio.h>\n#include \"../lib/common.h\"\nint main(void) { return !puts(SUM); }";
    for (file, text, shared, form) in [
        ("practice/01-sum.c", in_c, "lib/common.h", "#define SUM \"N\""),
        (FILE, "from common import SUM\nprint(SUM)", "practice/common.py", "SUM = 'N'"),
    ] {
        let folder = course();
        folder.write(file, text);
        folder.write("practice/02-more.py", RIGHT);
        folder.write(shared, form.replace('N', "3"));
        folder.judge(0, &["learn"]).says("Checking your lesson 2").says("Every lesson is done");
        folder.write(shared, form.replace('N', "4"));
        folder.judge(1, &["learn"]).says("Lesson 1 of 2").says("WA");
    }
}
