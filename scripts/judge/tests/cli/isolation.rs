//! A verdict depends on no earlier run, and in a class on no other student's file.

use crate::folder::Folder;

#[test]
fn every_run_starts_in_an_empty_folder() {
    let folder = Folder::checkout("compare = { checker = 'check' }");
    folder.script("problems/sum/check", r#"touch left-by-the-checker; cmp -s "$2" "$3""#);
    folder.pair("judge-data/sum/second", "", "3\n");
    folder.pair("judge-data/sum/third", "", "3\n");
    folder.script("mine", "ls -A; mkdir -p .deep/down; echo 3");
    folder.judge(0, &["test", "sum", "--vs=mine"]).says("3 passed");
}

#[test]
#[ignore = "needs Python and gcc"]
fn each_program_of_a_class_is_built_alone() {
    let folder = Folder::checkout("");
    folder.write("class/heapq.py", "import heapq\nprint(heapq.nlargest(1, [3])[0])");
    folder.write("class/math.h", "#error this is some other student's\n");
    folder.write(
        "class/own.c",
        "#include <stdio.h>\n#include \"math.h\"\nint main(void) { return !puts(\"3\"); }",
    );
    folder.write("class/part.rs", "pub const SUM: i32 = 3;");
    folder.write("class/whole.rs", "mod part;\nfn main() { println!(\"{}\", part::SUM); }");
    let report = folder.judge(1, &["test", "sum", "--vs=class"]).stdout;
    let passed =
        report.lines().filter(|row| row.contains(" AC ")).flat_map(|row| row.split(' ').next());
    assert_eq!(Vec::from_iter(passed), ["heapq.py", "own.c"], "{report}");
    // Alone, an attempt may use the files beside it.
    folder.judge(0, &["test", "sum", "--vs=class/whole.rs"]);
}

#[test]
fn a_class_is_followed_through_its_links() {
    let folder = Folder::checkout("");
    folder.script("elsewhere/deep/late", "echo 3");
    folder.script("class/early", "echo 3");
    for (link, target) in
        [("class/linked", "elsewhere"), ("class/loop", "class"), ("class/gone", "nothing")]
    {
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
    }
    let outcome = folder.judge(1, &["test", "sum", "--vs=class"]);
    outcome.says("linked/deep/late  AC").says("no file class/gone").says("2 passed, 1 failed");
}
