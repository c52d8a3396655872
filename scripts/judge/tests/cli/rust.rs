//! Crates, editions and versions of Rust, in `test` as in `bundle`.

use crate::folder::{Folder, SUM};
use std::process::Stdio;
use std::time::Duration;

const CHAIN: &str = r#"fn main() {
    if let Some(sum) = 1_u8.checked_add(2) && sum > 0 { println!("{sum}") }
}"#;

fn loose(source: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.rs", source);
    folder.pair("a", "1 2\n", "3\n");
    folder
}

#[test]
#[ignore = "compiles programs"]
fn a_let_chain_works_where_the_judge_has_edition_2024() {
    let folder = loose(CHAIN);
    for (judge, status) in [("atcoder", 0), ("luogu", 0), ("codeforces", 0), ("kattis", 1)] {
        folder.judge(status, &["test", "a.rs", "--judge", judge]);
        folder.judge(status, &["bundle", "a.rs", "--judge", judge]);
    }
    folder.judge(0, &["bundle", "a.rs", "--judge=codeforces"]).says("language: Rust 2024,");
    folder.judge(1, &["test", "a.rs"]).says("a.rs:2:").says("--edition 2024");
}

#[test]
#[ignore = "compiles programs"]
fn a_loose_file_is_of_whichever_edition_suits_it() {
    let only_2021 = "fn main() { let gen = 3; println!(\"{gen}\") }";
    let only_2024 = "fn sum() -> u8 { let cell = std::cell::RefCell::new(3); *cell.borrow() }
        fn main() { println!(\"{}\", sum()) }";
    for source in [only_2021, only_2024] {
        let folder = loose(source);
        for command in ["test", "bundle"] {
            let outcome = folder.judge(0, &[command, "a.rs", "--judge=atcoder"]);
            assert!(!outcome.stderr.contains("error"), "{}", outcome.stderr);
        }
    }
}

/// It prints 1 in edition 2021, where the guard lives through the `else`, and 0 in 2024.
pub const GUARD_IN_IF_LET: &str = r#"use std::cell::Cell;
    struct Depth<'a>(&'a Cell<i32>);
    impl Drop for Depth<'_> { fn drop(&mut self) { self.0.set(0) } }
    fn main() {
        let depth = Cell::new(1);
        if let 0 = Depth(&depth).0.get() {} else { println!("{}", depth.get()) };
    }"#;

/// It prints 1 in edition 2021, where the items are references, and 0 in 2024, which reserves `gen`.
pub const BOXED_SLICE: &str = r#"fn main() {
        let gen: Box<[u8]> = Box::new([7]);
        println!("{}", size_of_val(&gen.into_iter().next().unwrap()) / size_of::<usize>());
    }"#;

#[test]
#[ignore = "compiles programs"]
fn a_program_runs_in_the_edition_that_its_submitted_file_has() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/sample-1", "", "0\n");
    for source in [GUARD_IN_IF_LET, BOXED_SLICE] {
        folder.write("problems/sum/src/main.rs", source);
        assert_eq!(folder.judge(0, &["run", "sum", "--judge=kattis"]).stdout, "1\n");
        assert_eq!(folder.judge(0, &["run", "sum", "--judge=atcoder"]).stdout, "0\n");
        folder.judge(0, &["bundle", "sum", "--judge=atcoder"]).says("passes its pair");
    }
    folder.write("a.rs", BOXED_SLICE);
    folder.judge(0, &["test", "sum", "--vs=a.rs", "--judge=luogu"]);
    folder.pair("judge-data/sum/sample-1", "", "1\n");
    folder.judge(0, &["bundle", "sum", "--judge=codeforces"]).says("language: Rust 2021,");
}

#[test]
#[ignore = "compiles programs"]
fn a_problem_that_needs_a_newer_edition_than_the_judges_is_tested_and_then_fails() {
    let folder = Folder::checkout("");
    let manifest = folder.read("problems/sum/Cargo.toml").replace("2021", "2024");
    folder.write("problems/sum/Cargo.toml", manifest);
    folder.write("problems/sum/src/main.rs", CHAIN);
    let outcome = folder.judge(1, &["test", "sum", "--judge=kattis"]);
    outcome.says("AC").says("cannot be exported for kattis").says("main.rs:2:");
}

#[test]
#[ignore = "compiles programs"]
fn a_problem_gets_the_exact_lines_that_its_manifest_lacks() {
    let folder = Folder::checkout("");
    folder.write("problems/sum/src/main.rs", CHAIN);
    folder.judge(1, &["test", "sum"]).says("  edition = \"2024\"");
    for command in ["test", "bundle"] {
        folder.judge(0, &[command, "sum", "--judge=luogu"]).says("  edition = \"2024\"");
    }

    let main = "use superslice::Ext; fn main() { println!(\"{}\", [1, 2, 3].upper_bound(&3)) }";
    folder.write("problems/sum/src/main.rs", main);
    let line = "superslice = \"=1.0.0\"";
    folder.judge(1, &["bundle", "sum", "--judge=luogu"]).says("[dependencies]").says(line);
    let manifest = folder.read("problems/sum/Cargo.toml");
    folder.write("problems/sum/Cargo.toml", format!("{manifest}\n[dependencies]\n{line}\n"));
    folder.judge(0, &["bundle", "sum", "--judge=luogu"]);

    folder.write("problems/sum/src/main.rs", "#[proconio::fastout] fn main() {}");
    folder.judge(1, &["test", "sum"]).says("proconio = {").says("features = [\"derive\"]");
}

#[test]
#[ignore = "compiles programs"]
fn only_the_crates_that_a_file_names_are_fetched() {
    let lookalikes = "use std::num::Wrapping; // regex::Regex
        mod rand { pub const THREE: u8 = 3; }
        fn main() { let num = Wrapping(rand::THREE); println!(\"{num}\") }";
    let folder = loose(lookalikes);
    let mut command = folder.command(&["bundle", "a.rs", "--judge=atcoder"]);
    command.env("CARGO_HOME", folder.path("empty")).env("CARGO_NET_OFFLINE", "true");
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "compiles programs"]
fn what_the_judges_compiler_lacks_holds_the_file_back_unless_its_version_is_unsure() {
    let folder = loose(&format!(
        "{SUM}pub fn is_small(a: Option<u8>) -> bool {{ a.is_none_or(|a| a < 9) }}"
    ));
    let old = folder.judge(0, &["bundle", "a.rs", "--judge=baekjoon"]);
    old.says("baekjoon has Rust 1.73").says("a.rs:5: `is_none_or` needs Rust 1.82");
    assert_eq!(folder.judge(0, &["bundle", "a.rs", "--judge=kattis"]).stderr, "");

    folder.write("a.rs", format!("{SUM}pub fn is_even(a: u8) -> bool {{ a.is_multiple_of(2) }}"));
    let refused = folder.judge(1, &["bundle", "a.rs", "--judge=kattis"]);
    refused.says("kattis has Rust 1.85").says("a.rs:5: `is_multiple_of` needs Rust 1.87");
    assert!(!folder.path("dist/kattis/a.rs").exists());
}

#[test]
#[ignore = "needs the wasm target"]
fn an_error_of_the_c_export_names_the_users_file_and_line() {
    let folder = Folder::checkout("usize-bits = 32");
    folder.write(
        "problems/sum/src/main.rs",
        format!("#[cfg(test)]\nmod tests {{}}\nmod net;\n{SUM}"),
    );
    folder.write("problems/sum/src/net.rs", "\n\npub type Line = std::net::TcpStream;\n");
    folder.judge(1, &["bundle", "sum", "--judge=poj"]).says("problems/sum/src/net.rs:3:");
}

#[test]
#[ignore = "needs the wasm target"]
fn judges_that_get_the_same_file_share_one_export() {
    let calls_for = |judges: &[&str]| {
        let hosts = Vec::from_iter(judges.iter().map(|name| format!("{{ judge = '{name}' }}")));
        let settings = "usize-bits = 32\nmemory-limit-mb = 32";
        let folder = Folder::checkout(&format!("{settings}\nhosts = [{}]", hosts.join(", ")));
        let log = r#"echo "$@" >> "$LOG"; exec "${REAL:-rustc}" "$@""#;
        folder.script("rustc", log);
        let mut command = folder.command(&["bundle", "sum"]);
        command.env("RUSTC", folder.path("rustc")).env("LOG", folder.path("log"));
        command
            .env("REAL", std::env::var("WASM_RUSTC").unwrap_or_default())
            .env_remove("WASM_RUSTC");
        assert!(command.output().unwrap().status.success());
        assert_eq!(folder.list("dist").len(), judges.len());
        folder.read("log").lines().filter(|call| call.contains("--edition")).count()
    };
    assert_eq!(calls_for(&["cses", "kattis", "poj", "hdu", "zoj"]), calls_for(&["cses", "poj"]));
}

#[test]
#[ignore = "compiles programs"]
fn an_interrupted_bundle_leaves_no_temporary_folder() {
    let folder = loose(SUM);
    // The compiler that is given the finished file interrupts the tool, as Ctrl-C would.
    let rustc = r#"case "$*" in *--emit=link*main.rs) pwd > "$SEEN"; kill -INT $PPID; exit 1;; esac
        exec rustc "$@""#;
    folder.script("interrupter", rustc);
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let mut command = folder.command(&["bundle", "a.rs", "--judge=cses"]);
    command.env("RUSTC", folder.path("interrupter")).env("SEEN", folder.path("seen"));
    let status = command.env("TMPDIR", folder.path("tmp")).stderr(Stdio::null()).status().unwrap();
    assert!(!status.success() && folder.read("seen").contains("/tmp/judge-"));
    let is_cleared = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        folder.list("tmp").is_empty()
    });
    assert!(is_cleared, "{:?}", folder.list("tmp"));
}
