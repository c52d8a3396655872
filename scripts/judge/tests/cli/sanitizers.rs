//! An index out of bounds fails a C or C++ program, even if its answers are right.

use crate::folder::Folder;

/// The worst case is `100 0`.
fn checkout(declarations: &str, statement: &str) -> Folder {
    let folder = Folder::checkout("lesson = 1\ngenerated-tests = 2");
    folder.write("problems/sum/README.md", "# Sum\n");
    let generator = "import sys\nword = sys.argv[1]\n\
        print({'--list': 'largest', 'largest': '100 0'}.get(word) or f'{int(word) % 99} 1')";
    folder.write("problems/sum/generate.py", generator);
    folder.write("problems/sum/reference.py", "print(sum(map(int, input().split())))");
    let program = format!(
        "#include <cstdio>\n#include <vector>\n{declarations}\nint main() {{ int a, b; scanf(\"%d%d\", &a, &b);\n\
         {statement}\nprintf(\"%d\\n\", a + b); }}\n"
    );
    folder.write("practice/01-sum.cpp", program);
    folder
}

const TEST: [&str; 3] = ["test", "sum", "--vs=practice/01-sum.cpp"];

#[test]
#[ignore = "needs Python, g++ and its sanitizers"]
fn every_command_fails_an_array_that_is_one_too_short() {
    let folder = checkout("struct { int seen[100][100], spare[200]; } all;", "all.seen[a][1] = 1;");
    for call in [&TEST[..], &["learn", "1"], &["stress", "sum", TEST[2], "--count=2"]] {
        let outcome = folder.judge(1, call);
        outcome.says("(an index out of bounds) on worst-largest").says("01-sum.cpp:5");
        assert!(!outcome.says("The answers were right").says("by luck").stdout.contains("is done"));
    }
}

#[test]
#[ignore = "needs Python, g++ and its sanitizers"]
fn so_does_a_vector_and_an_index_that_only_a_small_test_reaches() {
    let vector =
        checkout("std::vector<int> seen;", "seen.reserve(200); seen.resize(100); seen[a] = 1;");
    vector.judge(1, &TEST).says("on worst-largest").says("01-sum.cpp:5");
    let small =
        checkout("struct { int spare, seen[200], last; } all;", "if (b == 2) all.seen[a - 2] = 1;");
    small.judge(1, &TEST).says("out of bounds) on sample-1").says("CASE=sample-1 DEBUG=1");
}

#[test]
#[ignore = "needs Python, g++ and its sanitizers"]
fn other_faults_that_leave_the_answers_right_do_not_fail_it() {
    let folder = checkout("int hash = 1 << 30;", "hash *= a + 5; int *p = new int[2]; delete p;");
    folder.judge(0, &TEST).says("no index is out of bounds");
}

#[test]
#[ignore = "needs Python and g++"]
fn a_compiler_without_sanitizers_is_said_to_have_none() {
    let folder = checkout("struct { int seen[100], spare; } all;", "all.seen[a] = 1;");
    folder.script("plain", "case \"$*\" in *-fsanitize=address*) exit 1;; esac\nexec c++ \"$@\"");
    // `CXX` is split at spaces, and this folder's name has some.
    let elsewhere = tempfile::tempdir().unwrap();
    std::fs::copy(folder.path("plain"), elsewhere.path().join("c++")).unwrap();
    let output = folder.command(&TEST).env("CXX", elsewhere.path().join("c++")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && report.contains("not checked: the compiler has no sanitizers"),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python, g++ and its sanitizers"]
fn a_wrong_answer_on_a_lessons_pair_is_traced_to_its_index_in_plain_words() {
    let folder = checkout("struct { int seen[50], spare; } all;", "all.seen[a] = 1; b += a / 50;");
    folder.pair("judge-data/sum/fifty", "50 1\n", "51\n");
    folder.judge(1, &TEST).says("WA (wrong answer) on fifty").says("index 50 out of bounds");
    let output = folder.command(&TEST).env("LANGUAGE", "zh").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("意思是：下标越界了"));
}
