//! cargo-compete's tests for a binary, and the comments that name a file's problem.

use crate::folder::{Folder, SUM};
use crate::packages::PACKAGE;

const COMPETE: &str = "[package.metadata.cargo-compete.bin]\n\
    a = { alias = 'first', problem = 'https://codeforces.com/contest/7/problem/A' }";

/// Tests a shell script in the binary's place, on this suite.
#[track_caller]
fn on_suite(suite: &str, commands: &str, status: i32) -> crate::folder::Outcome {
    let folder = Folder::new();
    folder.write("Cargo.toml", format!("{PACKAGE}{COMPETE}"));
    folder.write("src/bin/a.rs", SUM);
    folder.write("testcases/first.yml", suite);
    folder.write("testcases/more/in/big.txt", "5\n");
    folder.write("testcases/more/out/big.txt", "6\n");
    folder.script("mine", commands);
    folder.judge(status, &["test", "src/bin/a.rs", "--vs=mine"])
}

const ONE_CASE: &str = "cases:\n  - name: ../one\n    in: 1\n    out: |\n      1.0 A\n";

#[test]
fn a_suite_gives_its_judge_its_limit_and_its_comparison() {
    let suite =
        format!("\u{feff}type: Batch\ntimelimit: 2s 500ms\n{ONE_CASE}").replace('\n', "\r\n");
    on_suite(&suite, "echo 1.0 A", 0)
        .says("within 2500 ms")
        .says("as on codeforces")
        .says("../one");
    let float = "{ Float: { relative_error: ~, absolute_error: 0.1 } }";
    for (rule, passes, fails) in [
        ("Exact", "1.0 A", "1.0 A "),
        ("Lines", "1.0 A", "1.0 A "),
        ("SplitWhitespace", "1.0  A", "1 A"),
        (float, "1.05 A", "1.2 A"),
        (float, "1 A", "1 a"),
        (float, "1  A ", "1\nA"),
    ] {
        let suite = format!("type: Batch\ntimelimit: ~\nmatch: {rule}\n{ONE_CASE}");
        on_suite(&suite, &format!("echo '{passes}'"), 0);
        on_suite(&suite, &format!("echo '{fails}'"), 1).says("0 passed, 1 failed");
    }
}

#[test]
fn a_suite_is_extended_by_files_and_no_half_of_a_pair_is_skipped() {
    let suite = |input: &str, answer: &str| {
        format!(
            "type: Batch\nextend:\n  - {{ type: Text, path: ./more, in: '{input}', out: '{answer}' }}\n  \
             - {{ type: Text, path: ./absent, in: /in/*.txt, out: /out/*.txt }}"
        )
    };
    on_suite(&suite("/in/*.txt", "/out/*.txt"), "echo 6", 0).says("big");
    on_suite(&suite("/in/*.txt", "/out/*.txt"), "echo 5", 1).says("WA");
    on_suite(&suite("/in/*.txt", "*.out"), "echo 6", 1).says("first.yml has no `out` for it");
    on_suite(&suite("/*.txt", "/out/*.txt"), "echo 6", 1).says("first.yml has no `in` for it");
    on_suite(&suite("*.txt", "/out/*.txt"), "echo 6", 1).says("have the same name");
}

#[test]
fn what_cannot_be_done_as_a_suite_says_is_an_error() {
    for (suite, cause) in [
        ("type: Interactive\ntimelimit: 2s", "--interactor"),
        ("type: Unsubmittable", "Unsubmittable"),
        ("type: Batch\nmatch: { Checker: { cmd: 'true', shell: Bash } }", "--checker"),
        ("type: Batch\nextend: [{ type: SystemTestCases }]", "not downloaded"),
        ("type: Batch\ncases: [{ in: '1', out: '1', timelimit: 9s }]", "`timelimit` of its own"),
        ("type: Batch\ncases: [{ in: '1', out: '1', match: Exact }]", "`match` of its own"),
        ("type: Batch\ncases: [{ in: '1' }]", "no `out`"),
        ("type: Batch\ncase: []", "unknown field `case`"),
        ("type: Batch\ntimelimit: soon", "timelimit"),
    ] {
        on_suite(suite, "echo 1", 1).says("first.yml").says(cause);
    }
}

/// A package whose binary `a` has this metadata, and a script that prints the right answer.
fn package_with(metadata: &str) -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", format!("{PACKAGE}{metadata}"));
    folder.write("src/bin/a.rs", SUM);
    folder.script("mine", "echo 1.0 A");
    folder
}

#[test]
fn a_suite_with_no_limit_gets_its_judges_usual_one() {
    let folder = package_with(
        &COMPETE.replace("codeforces.com/contest/7/problem/A", "poj.org/problem?id=1"),
    );
    folder.write("testcases/first.yml", format!("type: Batch\ntimelimit: ~\n{ONE_CASE}"));
    folder.judge(0, &["test", "first", "--vs=mine"]).says("within 1000 ms");
}

#[test]
fn compete_toml_says_where_a_suite_is() {
    let folder = package_with(&COMPETE.replace("first", "ExTwo"));
    for (template, path) in [
        ("./all/{{contest}}/{{ problem | kebabcase }}.yml", "all/7/ex-two.yml"),
        ("{{ manifest_dir }}/{{ bin_name }}-{{ bin_alias | upcase }}.yml", "a-EXTWO.yml"),
    ] {
        folder.write("compete.toml", format!("test-suite = '{template}'\n[new]\nkind = 'oj-api'"));
        folder.judge(1, &["test", "--vs=mine"]).says("no pairs");
        folder.write(path, format!("type: Batch\n{ONE_CASE}"));
        folder.judge(0, &["test", "--vs=mine"]);
    }
    for (template, cause) in [("{{ bin_name | size }}", "size"), ("{% if contest %}", "{% if")] {
        folder.write("compete.toml", format!("test-suite = '{template}'"));
        folder.judge(1, &["test", "--vs=mine"]).says("compete.toml").says(cause);
    }
}

#[test]
fn system_tests_are_read_from_where_cargo_compete_has_put_them() {
    let folder = package_with(COMPETE);
    folder.write(
        "testcases/first.yml",
        "type: Batch\ncases: []\nextend: [{ type: SystemTestCases }]",
    );
    let cache = if cfg!(target_os = "macos") { "Library/Caches" } else { "cache" };
    let tests =
        format!("{cache}/cargo-compete/system-test-cases/codeforces.com/contest/7/problem/A");
    folder.write(&format!("{tests}/in/hard.txt"), "1\n");
    for (answer, status) in [("1.0 A\n", 0), ("2\n", 1)] {
        folder.write(&format!("{tests}/out/hard.txt"), answer);
        let mut tool = folder.command(&["test", "a", "--vs=mine"]);
        tool.env("XDG_CACHE_HOME", folder.path(cache)).env("HOME", folder.path(""));
        let output = tool.env("CARGO", env!("CARGO")).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert!(String::from_utf8(output.stdout).unwrap().contains("hard"));
    }
}

#[test]
fn a_comment_names_the_judge_and_the_tolerance_unless_the_settings_do() {
    let folder = Folder::new();
    let problem = "# competitive-verifier: PROBLEM https://judge.yosupo.jp/problem/aplusb\r\n";
    folder.write("a.py", problem);
    folder.pair("a", "\n", "0.5\n");
    folder.script("mine", "echo 0.51");
    let call = ["test", "a.py", "--vs=mine"];
    folder.judge(1, &call).says("as on library-checker").says("within 5000 ms");
    folder.write("a.py", format!("{problem}# competitive-verifier: ERROR 0.1"));
    folder.judge(0, &call);
    folder.write("a.judge.toml", "hosts = [{ judge = 'aoj' }]");
    folder.judge(0, &call).says("as on aoj");
    folder.write("a.py", format!("{problem}# competitive-verifier: ERROR small"));
    folder.judge(1, &call).says("a.py: ERROR needs a tolerance");
}
