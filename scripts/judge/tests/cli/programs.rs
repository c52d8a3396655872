//! A problem's `fast.rs` is checked as its `main.rs` is, and any Rust program can be exported.

use crate::folder::{Folder, SUM};

const WRONG_FROM_TEN: &str = ".sum::<i64>() % 10";

#[test]
#[ignore = "compiles programs"]
fn a_wrong_fast_rs_fails_test_and_stress() {
    let folder = Folder::checkout("");
    folder.write("problems/sum/fast.rs", SUM);
    folder.judge(0, &["test"]).says("fast.rs").says("2 passed, 0 failed");

    folder.write("problems/sum/fast.rs", SUM.replace(".sum::<i64>()", WRONG_FROM_TEN));
    folder.write("problems/sum/reference.rs", SUM);
    folder.write("problems/sum/generate.py", "import sys\nprint(sys.argv[1], 10)\n");
    let stressed = folder.judge(1, &["stress", "sum", "--count=5"]);
    stressed.says("no difference").says("sum fast.rs").says("judge-data/sum/stress-1.in");
    folder.judge(1, &["test", "sum"]).says("WA").says("3 passed, 1 failed");
    folder.judge(1, &["test", "sum", "--vs=fast.rs"]).says("1 passed, 1 failed");
}

#[test]
#[ignore = "needs the wasm target"]
fn an_exported_attempt_has_a_wide_usize_and_gets_only_its_judges_pairs() {
    let folder = Folder::checkout("usize-bits = 32\nhosts = [{ judge = 'poj' }]\npairs.odd = []");
    let in_usize = SUM.replace("i64", "usize");
    folder.pair("judge-data/sum/large", "5000000000 1\n", "5000000001\n");
    folder.write("problems/sum/fast.rs", &in_usize);
    folder.judge(1, &["bundle", "sum", "--vs=fast.rs"]).says("sum-fast.c is not written");

    folder.pair("judge-data/sum/odd", "-1 1\n", "0\n");
    folder.write("my try.rs", &in_usize);
    folder.judge(0, &["bundle", "sum", "--vs=my try.rs"]).says("passes its 2 pairs");
    assert_eq!(folder.list("dist/poj"), ["sum-my try.c"]);

    folder.write("mine.cpp", "int main() {}");
    folder.judge(2, &["bundle", "sum", "--vs=mine.cpp"]).says("submit mine.cpp as it is");
    folder.judge(2, &["bundle", "sum", "--vs=none.rs"]).says("no file none.rs");
}
