//! `judge test` on deliberately wrong programs and oddly saved pairs.

use crate::folder::{Folder, SUM};
use serde_json::Value;

const RIGHT: &str = "1 2\n3\n";

fn misbehaving() -> Folder {
    let folder = Folder::new();
    folder.write("a.rs", include_str!("../programs/misbehave.rs"));
    folder
}

#[test]
#[ignore = "compiles programs"]
fn each_mistake_gets_its_verdict_and_its_details() {
    let mistakes = [
        ("none", "AC", ""),
        ("crlf", "AC", ""),
        ("wrong", "WA", "line 2, column 1"),
        ("silent", "WA", "<end of output>"),
        ("blank", "PE", "1·2·↵"),
        ("panic", "RE", "the last words"),
        ("abort", "RE", "SIGABRT"),
        ("status", "RE", "exit status is 3"),
        ("loop", "TLE", ""),
        ("sleep", "TLE", "sleep or wait"),
        ("flood", "OLE", "more than 64 MB"),
        ("eat", "MLE", "more than 32 MB"),
        ("ask-too-much", "MLE", "denied memory"),
    ];
    let folder = misbehaving();
    for (mistake, verdict, detail) in mistakes {
        folder.pair("a", format!("{mistake}\n"), RIGHT);
        let status = i32::from(verdict != "AC");
        let call = ["test", "a.rs", "--time-limit-ms=900", "--memory-limit-mb=32", "--json"];
        let json: Value = serde_json::from_str(&folder.judge(status, &call).stdout).unwrap();
        let case = &json["problems"][0]["cases"][0];
        assert_eq!(
            (&case["verdict"], &json["failed"]),
            (&verdict.into(), &status.into()),
            "{case}"
        );
        assert!(case["detail"].as_str().unwrap_or_default().contains(detail), "{case}");
    }
}

#[test]
fn a_test_goes_on_after_a_wrong_answer_and_stops_at_a_broken_limit() {
    let folder = Folder::checkout("time-limit-ms = 100\noutput-limit-mb = 1");
    for name in ["t1", "t2", "t3", "t4"] {
        folder.pair(&format!("judge-data/sum/{name}"), format!("{name}\n"), "3\n");
    }
    for (fault, verdict) in [("while :; do :; done", "TLE"), ("yes", "OLE")] {
        folder.script(
            "mine",
            &format!("read a b; case $a in t1) echo 4;; t2) {fault};; *) echo 3; esac"),
        );
        let table = folder.judge(1, &["test", "sum", "--vs=mine"]);
        table
            .says(&format!("stopped at the first {verdict}, with 2 more tests"))
            .says("1 passed, 2 failed");
        assert!(!table.stdout.contains('\x1b'), "colour, though not on a terminal");
    }
    folder.judge(1, &["test", "sum", "--vs=mine", "--json"]).says(r#""not_run": 2"#);
}

#[test]
fn json_is_the_same_in_every_locale() {
    let folder = Folder::checkout("");
    folder.script("mine", "echo 4");
    let mut command = folder.command(&["test", "sum", "--vs=mine", "--json"]);
    let json =
        String::from_utf8(command.env("LC_ALL", "zh_CN.UTF-8").output().unwrap().stdout).unwrap();
    assert!(json.contains("line 1, column 1"), "{json}");
}

#[test]
#[ignore = "compiles programs"]
fn a_judges_own_stack_and_whitespace_rule_apply() {
    let folder = misbehaving();
    folder.pair("a", "blank\n", RIGHT);
    folder.judge(0, &["test", "a.rs", "--judge=luogu"]);
    folder.judge(0, &["test", "a.rs", "--compare=tokens"]);
    folder.pair("a", "recurse\n", RIGHT);
    folder.judge(1, &["test", "a.rs", "--vs=a.rs", "--judge=hdu"]).says("overflowed its stack");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "compiles programs"]
fn no_process_is_left_behind_even_if_the_tool_is_killed() {
    let folder = misbehaving();
    let note = folder.path("pids");
    let is_noted = || std::fs::read_to_string(&note).is_ok_and(|pids| pids.ends_with('\n'));
    let all_gone = || {
        folder
            .read("pids")
            .split_whitespace()
            .all(|pid| !std::fs::exists(format!("/proc/{pid}")).unwrap())
    };
    let eventually = |holds: &dyn Fn() -> bool| {
        (0..1200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            holds()
        })
    };

    for (mistake, status) in [("none", 0), ("eat", 1)] {
        folder.pair("a", format!("{mistake}\n{}\n", note.display()), RIGHT);
        folder.judge(status, &["test", "a.rs"]);
        assert!(is_noted() && all_gone());
        std::fs::remove_file(&note).unwrap();
    }

    folder.pair("a", format!("sleep\n{}\n", note.display()), RIGHT);
    let mut tool = folder.command(&["test", "a.rs", "--time-limit-ms=200000"]).spawn().unwrap();
    let started = eventually(&is_noted);
    tool.kill().unwrap();
    tool.wait().unwrap();
    assert!(started && eventually(&all_gone));
}

#[test]
#[ignore = "compiles programs"]
fn pairs_saved_on_windows_are_read_properly() {
    let folder = misbehaving();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    folder.pair("test/bom", "\u{feff}none\r\n", "\u{feff}1 2\r\n3\r\n");
    folder.pair("test/utf-16", utf16("\u{feff}none\r\n"), utf16("\u{feff}1 2\r\n3"));
    folder.judge(0, &["test", "a.rs"]).says("2 passed, 0 failed");
}

#[test]
#[ignore = "compiles programs"]
fn half_a_pair_or_none_at_all_is_a_failure() {
    let folder = Folder::checkout("");
    folder.write("judge-data/sum/lonely.in", "1\n");
    folder.judge(1, &["test", "sum"]).says("MISSING").says("lonely.out").says("1 passed, 1 failed");
    std::fs::remove_dir_all(folder.path("judge-data/sum")).unwrap();
    folder.judge(1, &["test"]).says("paste a sample into judge-data/sum/sample-1.in");
}

#[test]
#[ignore = "compiles programs"]
fn a_half_written_problem_fails_alone() {
    let folder = Folder::checkout("");
    for (slug, settings, main) in [("draft", "", "fn main( {"), ("typo", "tittle = 'x'", SUM)] {
        let manifest = folder.read("problems/sum/Cargo.toml").replace("sum", slug) + settings;
        folder.write(&format!("problems/{slug}/Cargo.toml"), manifest);
        folder.write(&format!("problems/{slug}/src/main.rs"), main);
    }
    folder.judge(0, &["test", "sum"]);
    let all = folder.judge(1, &["test"]);
    all.says("main.rs does not compile").says("unknown field `tittle`").says("1 passed, 2 failed");
}

#[test]
#[ignore = "compiles programs"]
fn a_loose_file_is_of_edition_2021_unless_it_is_told() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { if let Some(n) = Some(1) && n > 0 { println!(\"{n}\") } }");
    folder.pair("a", "", "1\n");
    folder.judge(1, &["test", "a.rs"]).says("does not compile");
    folder.judge(0, &["test", "a.rs", "--edition=2024"]);
}

#[test]
fn a_wrong_call_gets_status_2_and_the_nearest_name() {
    let folder = Folder::checkout("");
    folder.judge(2, &["test", "summ"]).says("the nearest: sum");
    folder.judge(2, &["bundle", "sum", "--judge=lougu"]).says("the nearest: luogu");
    folder.judge(2, &["template", "gird"]).says("the nearest: grid");
    folder.judge(2, &["test", "b.rs"]).says("no file b.rs");
    folder.judge(2, &["test", "sum", "--compare=1e6"]).says("1e-6");
    folder.judge(2, &["show", "sum"]).says("has no show.rs");
    Folder::new().judge(2, &["test"]).says("not a checkout");
}

#[test]
#[ignore = "compiles programs"]
fn run_has_the_stack_that_test_has() {
    let folder = Folder::new();
    let deep =
        "fn down(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }";
    folder.write("a.rs", format!("{deep} fn main() {{ println!(\"{{}}\", down(2_000_000)) }}"));
    assert_eq!(folder.judge(0, &["run", "a.rs"]).stdout, "2000000\n");

    // As a C file it would not be held to the judge's 1 MB. As someone's attempt it may be.
    folder.pair("a", "", "2000000\n");
    folder.judge(0, &["test", "a.rs", "--judge=poj"]).never_says("stack");
    folder.judge(0, &["test", "a.rs", "--vs=a.rs", "--judge=poj"]).says("1 MB of stack");
}

#[test]
#[ignore = "compiles programs"]
fn rust_is_told_when_the_judge_sets_online_judge() {
    let folder = Folder::checkout("hosts = [{ judge = 'codeforces' }]");
    let program = r#"fn main() { println!("{}", if cfg!(ONLINE_JUDGE) { 3 } else { 0 }) }"#;
    for (file, target) in [("problems/sum/src/main.rs", "sum"), ("a.rs", "a.rs")] {
        folder.write(file, program);
        folder.pair("a", "", "3\n");
        assert_eq!(folder.judge(0, &["test", target, "--judge=codeforces"]).stderr, "");
        folder.judge(1, &["test", target, "--judge=kattis"]).says("WA");
    }
    folder.judge(0, &["test"]);
}

#[test]
fn a_variable_in_the_environment_stops_the_command_if_it_can_only_be_ours() {
    let folder = Folder::checkout("");
    folder.script("three", "echo 3");
    for (variable, value, call, is_stopped) in [
        ("VS", "wrong.cpp", "test sum", true),
        ("VS", "wrong.cpp", "check", true),
        ("JUDGE", "poj", "test sum --vs=three", true),
        ("P", "sum", "test", true),
        ("REF", "brute.cpp", "add sum", true),
        ("JUDGE", "poj", "test sum --vs=three --judge=poj", false),
        ("JUDGE", "poj", "template", false),
        ("P", "sum", "test sum --vs=three", false),
        ("REF", "refs/heads/main", "add sum", false),
        ("DEBUG", "1", "test sum --vs=three", false),
    ] {
        let mut command = folder.command(&call.split(' ').collect::<Vec<_>>());
        let output = command.env(variable, value).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code() == Some(2), is_stopped, "{variable} {call}: {message}");
        assert_eq!(message.contains(&format!(" {variable}={value}`")), is_stopped, "{message}");
    }
}

#[test]
fn a_misspelt_table_and_a_pair_that_is_no_text_are_errors() {
    let folder = Folder::checkout("");
    folder.script("three", "echo 3");
    folder.write("judge-data/sum/sample-1.out", "3\0\n\0");
    folder.judge(1, &["test", "sum", "--vs=three"]).says("sample-1.out").says("save it as UTF-8");
    let manifest = folder.read("problems/sum/Cargo.toml").replace("judge", "jugde");
    folder.write("problems/sum/Cargo.toml", manifest);
    folder.judge(1, &["test", "sum", "--vs=three"]).says("`package.metadata.jugde` is not read");
}
