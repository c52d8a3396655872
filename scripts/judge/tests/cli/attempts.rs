//! Someone's own program is judged as its judge would judge it.

use crate::folder::Folder;
use serde_json::{Value, json};

#[test]
fn an_attempt_gets_only_the_pairs_that_are_legal_for_its_judge() {
    let folder = Folder::checkout(
        "hosts = [{ judge = 'luogu' }, { judge = 'hdu' }]\npairs = { many = ['hdu'], mnay = [] }",
    );
    folder.pair("judge-data/sum/many", "1 2\n3 4\n", "3\n7\n");
    folder.script("once", "read a b; echo $((a + b))");
    let at_home = folder.judge(0, &["test", "sum", "--vs=once"]);
    at_home.says("left out, as not legal for luogu: many").says("\"mnay\"");
    folder.judge(1, &["test", "sum", "--vs=once", "--judge=hdu"]).says("1 passed, 1 failed");

    let report = folder.judge(0, &["test", "sum", "--vs=once", "--json"]).stdout;
    assert_eq!(
        serde_json::from_str::<Value>(&report).unwrap()["problems"][0]["left_out"],
        json!(["many"])
    );
}

#[test]
fn the_home_judge_says_which_blanks_count_unless_exact_is_asked_for() {
    let test = ["test", "sum", "--vs=loose"];
    let with = |settings| {
        let folder = Folder::checkout(settings);
        folder.script("loose", "printf '3 '");
        folder
    };
    let luogu = with("hosts = [{ judge = 'luogu' }]");
    luogu.judge(0, &test);
    let strict = luogu.judge(1, &[&test[..], &["--compare=exact"]].concat());
    assert!(!strict.says("PE").stdout.contains("would accept"));
    with("compare = 'exact'\nhosts = [{ judge = 'luogu' }]").judge(1, &test).says("PE");
    with("").judge(1, &test).says("PE").says("most judges would accept this").says("JUDGE=");
}

#[test]
fn a_judge_with_named_files_uses_them_and_says_so() {
    let folder = Folder::checkout("hosts = [{ judge = 'noi', files = 'plus' }]");
    folder.script("files", "read a b < plus.in; echo $((a + b)) > plus.out");
    folder.judge(0, &["test", "sum", "--vs=files"]);
    folder.script("streams", "echo 3");
    folder.judge(1, &["test", "sum", "--vs=streams"]).says("must read plus.in and write plus.out");
}

#[test]
fn pairs_in_folders_and_under_other_names_are_run_or_warned_of() {
    let folder = Folder::checkout("");
    folder.script("three", "echo 3");
    for name in ["secret/1.in", "secret/1.ans", "2.IN.txt", "2.out.txt", "input3.txt"] {
        folder.write(&format!("judge-data/sum/{name}"), "4\n");
    }
    let outcome = folder.judge(1, &["test", "sum", "--vs=three"]);
    outcome.says("secret/1").says("1 passed, 2 failed").says("input3.txt is skipped");
}

#[test]
#[ignore = "compiles programs"]
fn cpp_is_old_on_poj_and_hdu_and_modern_elsewhere() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/large", "4000000000 4000000000\n", "8000000000\n");
    folder.write(
        "old.cpp",
        r#"#include <iostream>
        using namespace std;
        __int64 next[2];
        int show() { printf("%I64d\n", next[0] + next[1]); }
        int main() { memset(next, 0, 16); scanf("%I64d%I64d", next, next + 1); show(); }"#,
    );
    folder.write(
        "new.cpp",
        "\u{feff}#include <iostream>\r\nauto sum(auto a, auto b) { return a + b; }\r\n\
         int main() { long long a, b; std::cin >> a >> b; std::cout << sum(a, b) << '\\n'; }",
    );
    for judge in ["--judge=poj", "--judge=hdu"] {
        folder.judge(0, &["test", "sum", "--vs=old.cpp", judge]);
    }
    folder.judge(1, &["test", "sum", "--vs=old.cpp", "--judge=atcoder"]).says("old.cpp:3");
    folder.judge(0, &["test", "sum", "--vs=new.cpp", "--judge=atcoder"]);
    folder.judge(1, &["test", "sum", "--vs=new.cpp", "--judge=poj"]).says("as C++98");
}
