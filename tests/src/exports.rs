//! The files that go to the judges, under more compilers than `judge bundle` itself tries.

use crate::bad_input::REFUSALS;
use crate::support::{generate, has, inputs, judge, lessons, limited, root, run, solve, succeed};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn bundle(slug: &str, judge_name: &str, ending: &str, flags: &[&str]) -> (PathBuf, String) {
    succeed(judge(&["bundle", slug, "--judge", judge_name]).args(flags));
    let file = root().join("dist").join(judge_name).join(slug).with_extension(ending);
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        !text.contains(root().to_str().unwrap()) && !text.contains(".cargo"),
        "{slug} has a local path"
    );
    (file, text)
}

#[track_caller]
fn compile(compiler: &mut Command, file: &Path, executable: &Path) {
    let outcome = run(compiler.arg(file).arg("-o").arg(executable), "");
    assert!(
        outcome.status == Some(0) && outcome.stderr.is_empty(),
        "{compiler:?}\n{}",
        outcome.stderr
    );
}

/// The same output, message and status as the workspace's binary, on the pairs and on bad input.
fn behaves_as_native(slug: &str, executable: &Path) {
    let bad = REFUSALS
        .iter()
        .filter(|refusal| refusal.0 == slug)
        .map(|refusal| refusal.1.replace('|', "\n"));
    let huge =
        ["1000000000 1000000000 1000000000", "1\n65536 65536 1", "65536 65536 1"].map(String::from);
    for input in inputs(slug).into_iter().chain(bad).chain(huge) {
        assert_eq!(
            run(&mut Command::new(executable), &input),
            solve(slug, &input),
            "{slug}:\n{input}"
        );
    }
}

#[test]
#[ignore = "slow; also tries the compiler in OLD_RUSTC"]
fn rust_files_are_small_and_compile_without_a_warning() {
    let mut compilers = vec![("rustc".into(), "2021"), ("rustc".into(), "2024")];
    compilers.extend(std::env::var_os("OLD_RUSTC").map(|rustc| (rustc, "2021")));
    let folder = tempfile::tempdir().unwrap();
    let executable = folder.path().join("main");
    for slug in lessons() {
        let (file, text) = bundle(slug, "luogu", "rs", &[]);
        assert!(text.len() <= 40_000, "{slug} has {} bytes", text.len());
        for (rustc, edition) in &compilers {
            compile(Command::new(rustc).args(["-O", "--edition", edition]), &file, &executable);
            behaves_as_native(slug, &executable);
        }
    }
}

#[test]
#[ignore = "slow; needs the wasm target"]
fn each_fast_rs_fits_its_judges() {
    let tuned: Vec<_> = lessons().into_iter().filter(|slug| has(slug, "fast.rs")).collect();
    assert!(!tuned.is_empty());
    for slug in tuned {
        let outcome = run(&mut judge(&["bundle", slug, "--vs=fast.rs"]), "");
        // Going over a limit that is not certain only gives a warning.
        assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{outcome:?}");
    }
}

#[test]
#[ignore = "slow"]
fn atcoder_keeps_its_own_crates_and_codeforces_gets_readable_ones() {
    let (_, atcoder) = bundle("knight-table", "atcoder", "rs", &[]);
    assert!(atcoder.contains("mod bfs_kit") && atcoder.contains("use itertools::Itertools"));
    assert!(!atcoder.contains("mod itertools") && !atcoder.contains("mod proconio"));
    let (_, codeforces) = bundle("knight-table", "codeforces", "rs", &[]);
    assert!(
        codeforces.contains("mod itertools")
            && codeforces.contains("pub trait Itertools: Iterator {\n")
    );
}

#[test]
#[ignore = "needs the wasm target, gcc with 32-bit libraries and the sanitizers, g++ and MinGW"]
fn c_files_are_small_portable_and_fit_32_mb_with_a_1_mb_stack() {
    let folder = tempfile::tempdir().unwrap();
    let executable = folder.path().join("main.exe");
    let build = |line: &str, file: &Path| {
        let words: Vec<_> = line.split(' ').collect();
        compile(Command::new(words[0]).args(&words[1..]).arg("-w"), file, &executable);
    };
    for slug in lessons() {
        // A million cells with a step each are more than 32 MB, and its own judge allows 512.
        let megabytes = if slug == "cses-1193" { 512 } else { 32 };
        let memory = &format!("-v {}", megabytes << 10);
        // No judge takes fewer bytes.
        let (file, text) = bundle(slug, "zoj", "c", &[&format!("--memory-limit-mb={megabytes}")]);
        assert!(text.len() <= 32_000, "{slug} has {} bytes", text.len());
        assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 500), "{slug}");
        build("i686-w64-mingw32-gcc -O2", &file);
        for line in [
            "gcc -fsanitize=address,undefined -fno-sanitize-recover=all",
            "g++ -std=c++98 -O0",
            "gcc -m32 -O2",
            "gcc -ansi -O2",
        ] {
            build(line, &file);
            behaves_as_native(slug, &executable);
        }

        let names =
            if has(slug, "generate.rs") { generate(slug, &["--list"]) } else { String::new() };
        for name in names.lines() {
            let input = generate(slug, &[name]);
            let outcome = run(&mut limited(&executable, &[memory, "-s 1024"]), &input);
            assert!(outcome == solve(slug, &input), "{slug} {name}: {}", outcome.stderr);
        }
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn a_loose_file_on_proconio_and_itertools_goes_to_every_kind_of_judge() {
    let folder = tempfile::tempdir_in(crate::support::target()).unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    let program = "use itertools::Itertools;
        use proconio::{input, marker::{Chars, Usize1}};
        fn main() {
            input! { word: Chars, pick: Usize1 }
            let orders = word.iter().permutations(word.len()).unique().sorted().collect_vec();
            println!(\"{} {}\", orders.len(), orders[pick].iter().join(\"\"));
        }";
    write("a.rs", program.to_string());
    write("a.in", "baa 2\n".into());
    write("a.out", "3 aba\n".into());
    let bundle =
        |name| run(judge(&["bundle", "a.rs", "--judge", name]).current_dir(folder.path()), "");
    for name in ["codeforces", "atcoder", "poj", "noi"] {
        let outcome = bundle(name);
        assert!(
            outcome.status == Some(0) && outcome.stdout.contains("passes its pair"),
            "{outcome:?}"
        );
    }

    write("a.rs", program.replace("fn main", "#[proconio::fastout] fn main"));
    for (name, has_proconio) in [("atcoder", true), ("codeforces", false)] {
        assert_eq!(bundle(name).status, Some(0));
        let file = fs::read_to_string(folder.path().join("dist").join(name).join("a.rs")).unwrap();
        assert_eq!(file.contains("#[proconio::fastout]"), has_proconio, "{name}");
    }
}
