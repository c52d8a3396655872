//! The files that go to the judges, under more compilers than `judge bundle` itself tries.

use crate::bad_input::REFUSALS;
use crate::support::{
    Checkout, Tests, generate, has, hosts, inputs, judge, lessons, limited, loose_folder, root,
    run, settings, solve,
};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// No judge takes fewer bytes of C than ZOJ.
const MOST_C_BYTES: usize = 32_000;
const MOST_RUST_BYTES: usize = 40_000;

pub fn tests() -> Tests {
    let tuned = lessons().into_iter().filter(|slug| has(slug, "fast.rs"));
    Tests::default()
        .slow_for_each(lessons(), a_lesson_goes_to_its_judges_and_as_portable_rust_and_c)
        .slow_for_each(tuned, fast_rs_fits_its_judges)
        .slow(atcoder_keeps_its_own_crates_and_codeforces_gets_readable_ones)
        .slow(a_loose_file_on_proconio_and_itertools_goes_to_every_kind_of_judge)
}

/// A file that `judge bundle` has written.
struct Export {
    path: PathBuf,
    text: String,
    /// What the tool printed about it.
    report: String,
}

/// Bundles a problem for its judges, or for the one that the flags name.
fn bundle(slug: &str, flags: &[&str]) -> Vec<Export> {
    let outcome = run(judge(&["bundle", slug]).args(flags), "");
    // Going over a limit that is not certain only gives a warning.
    assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{outcome:?}");
    let export = |report: &str| {
        let path = Checkout::shared().root.join("dist").join(report.split(' ').next().unwrap());
        let text = fs::read_to_string(&path).unwrap();
        let has_local_path = [root(), &Checkout::shared().root, ".cargo".as_ref()]
            .iter()
            .any(|it| text.contains(it.to_str().unwrap()));
        assert!(!has_local_path, "{} has a local path", path.display());
        Export { path, text, report: report.into() }
    };
    format!("\n{}", outcome.stdout).split("\ndist/").skip(1).map(export).collect()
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

/// The further checks take a file of one of its own judges if they can, which saves an export.
fn a_lesson_goes_to_its_judges_and_as_portable_rust_and_c(slug: &str) {
    let hosts = hosts(slug);
    let mut exports = if hosts.is_empty() { Vec::new() } else { bundle(slug, &[]) };
    assert_eq!(exports.len(), hosts.len());
    let mut own_or_new =
        |suits: &dyn Fn(&Export) -> bool, flags: &[&str]| match exports.iter().position(suits) {
            Some(index) => exports.remove(index),
            None => bundle(slug, flags).remove(0),
        };

    let rust = own_or_new(&|export| export.report.starts_with("luogu/"), &["--judge=luogu"]);
    rust_is_small_and_compiles_without_a_warning(slug, &rust);

    let megabytes = least_memory_limit_mb(slug);
    let is_tightest = |export: &Export| {
        export.path.extension() == Some("c".as_ref())
            && export.text.len() <= MOST_C_BYTES
            && export.report.contains(&format!("a limit of {megabytes} MB"))
    };
    let c = own_or_new(&is_tightest, &["--judge=zoj", &format!("--memory-limit-mb={megabytes}")]);
    c_is_small_and_portable_and_fits_in_memory(slug, &c, megabytes);
}

fn least_memory_limit_mb(slug: &str) -> i64 {
    let tables = hosts(slug).into_iter().chain(settings(slug));
    tables.filter_map(|table| table.get("memory-limit-mb")?.as_integer()).min().unwrap()
}

fn rust_is_small_and_compiles_without_a_warning(slug: &str, Export { path, text, .. }: &Export) {
    assert!(text.len() <= MOST_RUST_BYTES, "it has {} bytes", text.len());
    let folder = tempfile::tempdir().unwrap();
    let executable = folder.path().join("main");
    // `bundle` has built and run it in this edition, so only the warnings are left to see.
    compile(
        Command::new("rustc").args(["-O", "--edition=2021", "--emit=metadata"]),
        path,
        &folder.path().join("main.rmeta"),
    );
    let old = std::env::var_os("OLD_RUSTC").map(|rustc| (rustc, "2021"));
    for (rustc, edition) in [("rustc".into(), "2024")].into_iter().chain(old) {
        compile(Command::new(rustc).args(["-O", "--edition", edition]), path, &executable);
        behaves_as_native(slug, &executable);
    }
}

fn c_is_small_and_portable_and_fits_in_memory(slug: &str, c: &Export, megabytes: i64) {
    assert!(c.text.len() <= MOST_C_BYTES, "it has {} bytes", c.text.len());
    assert!(c.text.is_ascii() && c.text.lines().all(|line| line.len() <= 500));
    let folder = tempfile::tempdir().unwrap();
    let executable = folder.path().join("main.exe");
    let build = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        compile(Command::new(words[0]).args(&words[1..]).arg("-w"), &c.path, &executable);
    };
    build("i686-w64-mingw32-gcc");
    // `bundle` has run it as optimised 64-bit code.
    for line in [
        "gcc -fsanitize=address,undefined -fno-sanitize-recover=all",
        "g++ -std=c++98 -O0",
        "gcc -ansi -m32 -O2",
    ] {
        build(line);
        behaves_as_native(slug, &executable);
    }

    let limits = [&format!("-v {}", megabytes << 10), "-s 1024"];
    for name in generate(slug, &["--list"]).lines() {
        let input = generate(slug, &[name]);
        let outcome = run(&mut limited(&executable, &limits), &input);
        assert!(outcome == solve(slug, &input), "{name}: {}", outcome.stderr);
    }
}

fn fast_rs_fits_its_judges(slug: &str) {
    assert_eq!(bundle(slug, &["--vs=fast.rs"]).len(), hosts(slug).len());
}

fn atcoder_keeps_its_own_crates_and_codeforces_gets_readable_ones() {
    let [atcoder, codeforces] =
        ["atcoder", "codeforces"].map(|to| bundle("knight-table", &["--judge", to]).remove(0).text);
    assert!(atcoder.contains("mod bfs_kit") && atcoder.contains("use itertools::Itertools"));
    assert!(!atcoder.contains("mod itertools") && !atcoder.contains("mod proconio"));
    assert!(
        codeforces.contains("mod itertools")
            && codeforces.contains("pub trait Itertools: Iterator {\n")
    );
}

fn a_loose_file_on_proconio_and_itertools_goes_to_every_kind_of_judge() {
    let folder = loose_folder();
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
