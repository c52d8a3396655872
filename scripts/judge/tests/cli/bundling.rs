//! What `judge bundle` hands over, and what it holds back.

use crate::folder::{Folder, SUM};

#[test]
#[ignore = "compiles programs"]
fn a_file_that_fails_a_pair_is_held_back_with_its_stale_twin_unless_forced() {
    let folder = Folder::checkout("hosts = [{ judge = 'luogu', id = 'P1001' }]");
    let is_written = || folder.path("dist/luogu/sum.rs").exists();
    folder.judge(0, &["bundle"]).says("of 50,000 bytes").says("problem/P1001");
    assert!(is_written());

    folder.pair("judge-data/sum/other", "1 1\n", "3\n");
    folder.judge(1, &["bundle", "sum"]).says("WA").says("FORCE=1");
    assert!(!is_written());
    folder.judge(0, &["bundle", "sum", "--force"]).says("written by force");
    assert!(is_written());

    folder.write("problems/sum/src/main.rs", "fn main() { nothing() }");
    folder.judge(1, &["bundle", "sum", "--force"]).says("nothing");
    assert!(!is_written());
}

#[test]
#[ignore = "compiles programs"]
fn having_no_pairs_only_warns_and_passing_a_sure_limit_fails() {
    let folder = Folder::new();
    folder.write("a.rs", SUM);
    folder.judge(2, &["bundle", "a.rs"]).says("lists no judge");
    folder.judge(0, &["bundle", "a.rs", "--judge=luogu"]).says("warning: no pairs");
    folder.write("a.rs", "// padding\n".repeat(5000) + SUM);
    folder
        .judge(1, &["bundle", "a.rs", "--judge=luogu", "--force"])
        .says("luogu takes 50,000")
        .says("your own code 55 kB");
    assert!(folder.list("dist/luogu").is_empty());
}

#[test]
#[ignore = "compiles programs"]
fn the_kit_is_minified_only_where_the_file_would_be_too_long() {
    let folder = Folder::new();
    let program = "fn main() { bfs_kit::Input::stdin().finish() }";
    for (judge, lines, is_minified) in [
        ("luogu", 0, false),
        ("luogu", 3300, true),
        ("codeforces", 3300, false),
        ("codeforces", 5200, true),
    ] {
        folder.write("a.rs", "// padding\n".repeat(lines) + program);
        let outcome = folder.judge(0, &["bundle", "a.rs", "--judge", judge]);
        let file = folder.read(&format!("dist/{judge}/a.rs"));
        assert_eq!(file.contains("pub fn finish(mut self){"), is_minified, "{judge}, {lines}");
        assert_eq!(outcome.stderr.contains("obfuscated"), is_minified && judge == "codeforces");
    }
}

#[test]
#[ignore = "compiles programs"]
fn copy_hands_the_text_to_the_systems_clipboard_program() {
    let folder = Folder::checkout("");
    folder.script("bin/pbcopy", "cat > clipboard");
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let run = |arguments| folder.command(arguments).env("PATH", &path).output().unwrap();

    assert!(run(&["bundle", "sum", "--judge=cses", "--copy"]).status.success());
    assert_eq!(folder.read("clipboard"), folder.read("dist/cses/sum.rs"));
    let printed = run(&["template", "grid", "--copy"]).stdout;
    assert_eq!(folder.read("clipboard").as_bytes(), printed);
}

#[test]
#[ignore = "needs the wasm target"]
fn a_c_file_that_differs_from_the_native_program_gets_the_note_on_usize() {
    let folder = Folder::checkout("usize-bits = 32");
    folder.write("problems/sum/src/main.rs", SUM.replace("i64", "usize"));
    folder.judge(0, &["bundle", "sum", "--judge=noi"]).says("sum.cpp").says("reads sum.in");

    let generator = r#"fn main() {
        match std::env::args().nth(1).unwrap().as_str() {
            "--list" => println!("huge"),
            "huge" => println!("4000000000 4000000000"),
            seed => println!("{} 2", seed.len()),
        }
    }"#;
    folder.write("problems/sum/generate.rs", generator);
    let differs = folder.judge(1, &["bundle", "sum", "--judge=poj"]);
    differs.says("on worst-huge").says("The native program passes it").says("32 bits");
    folder.write("problems/sum/generate.rs", generator.replace("{} 2", "{} 5000000000"));
    folder.judge(1, &["bundle", "sum", "--judge=poj"]).says("on generated-001");
    folder.pair("judge-data/sum/large", "4000000000 4000000000\n", "8000000000\n");
    folder
        .judge(1, &["bundle", "sum", "--judge=poj"])
        .says("native program passes it")
        .says("32 bits");
    assert!(!folder.path("dist/poj/sum.c").exists());
}

#[test]
#[ignore = "compiles programs"]
fn a_problem_that_is_exported_with_overflow_checks_is_tested_with_them() {
    for (settings, status) in [("", 0), ("usize-bits = 64", 0), ("usize-bits = 32", 1)] {
        let folder = Folder::checkout(settings);
        folder.write("problems/sum/src/main.rs", SUM.replace("i64", "u8"));
        folder.pair("judge-data/sum/wraps", "200 100\n", "44\n");
        folder.judge(status, &["test", "sum"]).says(["AC", "overflow"][status as usize]);
        // An attempt is not exported.
        folder.judge(0, &["test", "sum", "--vs=problems/sum/src/main.rs"]);
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn without_the_64_bit_library_there_is_no_file_unless_32_bits_are_asked_for() {
    let folder = Folder::new();
    // With 32 bits, the first gives 5 for `5000000000 7` and the second 4294967295 for anything.
    let cast =
        SUM.replace(".sum::<i64>()", ".reduce(|a, b| (a as usize % b as usize) as i64).unwrap()");
    folder.write("cast.rs", cast);
    folder.pair("cast", "17 5\n", "2\n");
    folder.write("most.rs", "fn main() { println!(\"{}\", usize::MAX) }");
    // A toolchain that seems to lack rust-src, and a rustup that adds nothing.
    folder.write("sysroot/lib/rustlib/wasm32-unknown-unknown/lib/some.rlib", "");
    let rustc = r#"[ "$1" = --print=sysroot ] && exec echo sysroot
        [ "$1" = -vV ] && echo "without: rust-src"; exec "${REAL:-rustc}" "$@""#;
    folder.script("bin/other-rustc", rustc);
    folder.script("bin/rustup", r#"echo "$@" > asked"#);
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let bundle = |arguments: &[&str]| {
        let mut command = folder.command(&[&["bundle", "--judge=poj"], arguments].concat());
        command.env("PATH", &path).env("RUSTC", "other-rustc").env_remove("WASM_RUSTC");
        command.env("REAL", std::env::var("WASM_RUSTC").unwrap_or_default());
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };

    for file in ["cast.rs", "most.rs"] {
        let (status, said) = bundle(&[file]);
        assert!(status == Some(1) && !folder.path("dist/poj").exists(), "{said}");
        assert!(said.contains("run `rustup component add rust-src`"), "{said}");
        assert!(said.contains("--usize-bits 32"), "{said}");
    }
    assert_eq!(folder.read("asked"), "component add rust-src\n");
    let (status, said) = bundle(&["cast.rs", "--usize-bits=32"]);
    assert!(status == Some(0) && folder.path("dist/poj/cast.c").exists(), "{said}");
}

#[test]
#[ignore = "compiles programs, and needs rust-src"]
fn a_panic_in_the_checks_names_the_authors_file_and_line() {
    let folder = Folder::new();
    folder.write(
        "a.rs",
        "mod b;\nfn main() {\n    proconio::input! { n: usize }\n    b::go(n);\n}\n",
    );
    folder.write("b.rs", "\n\npub fn go(n: usize) {\n    println!(\"{}\", [1][n]);\n}\n");
    folder.pair("a", "1\n", "1\n");
    for judge in ["atcoder", "kattis", "poj"] {
        let outcome = folder.judge(1, &["bundle", "a.rs", "--judge", judge]);
        assert!(!outcome.says("b.rs:4:").stderr.contains("main.rs"), "{outcome:?}");
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_procedural_macro_is_refused_at_its_line() {
    let folder = Folder::new();
    let function = "#[memoise(n <= 9)]\nfn f(n: usize) -> usize { n }\nfn main() { f(1); }";
    folder.write("a.rs", format!("use memoise::memoise;\n\n{function}"));
    folder.judge(1, &["bundle", "a.rs", "--judge=kattis"]).says("a.rs:3: cannot inline");
}
