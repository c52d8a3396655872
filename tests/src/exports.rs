//! The files that go to the judges, under more compilers than `judge bundle` itself tries.

use crate::bad_input::REFUSALS;
use crate::support::{
    Checkout, Tests, generate, has, hosts, inputs, judge, lesson_of, lessons, limited,
    loose_folder, root, run, settings, solve,
};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// No judge takes fewer bytes of C than ZOJ.
const MOST_C_BYTES: usize = 32_000;
const MOST_RUST_BYTES: usize = 40_000;
const SANITIZERS: &str = "-w -fsanitize=address,undefined -fno-sanitize-recover=all";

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

/// Gives the path of what the compiler wrote, which must have said nothing.
#[track_caller]
fn compile(compiler: impl AsRef<OsStr>, flags: &str, export: &Export) -> PathBuf {
    let (mut command, output) = (Command::new(compiler), export.path.with_extension("exe"));
    let outcome = run(command.args(flags.split(' ')).arg(&export.path).arg("-o").arg(&output), "");
    assert!(
        outcome.status == Some(0) && outcome.stderr.is_empty(),
        "{command:?}\n{}",
        outcome.stderr
    );
    output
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
    rust_is_small_and_has_no_warning(&rust);

    let megabytes = least_memory_limit_mb(slug);
    let is_tightest = |export: &Export| {
        export.path.extension() == Some("c".as_ref())
            && export.text.len() <= MOST_C_BYTES
            && export.report.contains(&format!("a limit of {megabytes} MB"))
    };
    let c = own_or_new(&is_tightest, &["--judge=zoj", &format!("--memory-limit-mb={megabytes}")]);
    c_is_small_and_fits_in_memory(slug, &c, megabytes);

    // These builds test the exports more than the lesson, so the lessons take them in turn.
    match lesson_of(slug).unwrap() % 4 {
        0 => behaves_as_native(slug, &compile("gcc", SANITIZERS, &c)),
        1 => behaves_as_native(slug, &compile("g++", "-w -std=c++98 -O0", &c)),
        2 => _ = compile("i686-w64-mingw32-gcc", "-w -O2", &c),
        _ => behaves_as_native(slug, &compile(oldest_rustc(), "-O --edition=2021", &rust)),
    }
}

fn least_memory_limit_mb(slug: &str) -> i64 {
    let tables = hosts(slug).into_iter().chain(settings(slug));
    tables.filter_map(|table| table.get("memory-limit-mb")?.as_integer()).min().unwrap()
}

fn oldest_rustc() -> OsString {
    std::env::var_os("OLD_RUSTC").unwrap_or("rustc".into())
}

/// `bundle` has built it and run it.
fn rust_is_small_and_has_no_warning(rust: &Export) {
    assert!(rust.text.len() <= MOST_RUST_BYTES, "it has {} bytes", rust.text.len());
    for (rustc, edition) in [("rustc".into(), 2021), ("rustc".into(), 2024), (oldest_rustc(), 2021)]
    {
        compile(rustc, &format!("-O --edition={edition} --emit=metadata"), rust);
    }
}

/// `bundle` has run it as 64-bit code.
fn c_is_small_and_fits_in_memory(slug: &str, c: &Export, megabytes: i64) {
    assert!(c.text.len() <= MOST_C_BYTES, "it has {} bytes", c.text.len());
    assert!(c.text.is_ascii() && c.text.lines().all(|line| line.len() <= 500));
    let executable = compile("gcc", "-w -ansi -m32 -O2", c);
    behaves_as_native(slug, &executable);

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
