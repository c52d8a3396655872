//! The programs in the corpus folder, on the real proconio and itertools.

use std::fs::read_to_string;

use judge_bundle::Minify;

use crate::scratch::{CONTEST_CRATES, Scratch, assert_lacks, corpus};

/// Bundles and checks `corpus/<name>.rs`, on `corpus/<name>.in` if there is one.
fn checked(name: &str) -> String {
    let input = read_to_string(corpus(&format!("{name}.in"))).unwrap_or_default();
    Scratch::of_corpus(name, &format!("{name}.rs"), CONTEST_CRATES).checked_bundle(&input)
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn stock_input_reads_every_marker() {
    let bundle = checked("markers");
    assert!(bundle.starts_with(&read_to_string(corpus("markers.rs")).unwrap()));
    assert!(bundle.contains("// proconio 0.5.0, MIT OR Apache-2.0. Copyright 2019 statiolake"));
    assert_lacks(&bundle, &["itertools", "RuntimeReadable", "input_interactive"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn input_from_a_source_leaves_stdin_out() {
    assert_lacks(&checked("sources"), &["Mutex", "LineSource", "Usize1"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn permutations_compile_in_edition_2024() {
    assert_lacks(&checked("combinatorics"), &["either", "GroupingMap", "Tee"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn impls_written_by_macros_survive() {
    assert_lacks(&checked("tuples"), &["either", "Permutations", "CircularTupleWindows"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_glob_import_brings_only_what_is_used() {
    let bundle = checked("grouping");
    assert!(bundle.contains("// either "));
    assert_lacks(&bundle, &["Permutations", "TupleWindows", "IterEither"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn shared_names_neither_clash_nor_keep_code() {
    assert_lacks(&checked("lookalikes"), &["IntoChunks", "IteratorIndex", "fn join"]);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn module_files_are_inlined_as_typed_and_always_alike() {
    let scratch = Scratch::of_corpus("modules", "modules/main.rs", CONTEST_CRATES);
    let bundle = scratch.checked_bundle("");
    assert!(bundle.contains("    // This comment must reach the judge.\n"));
    assert!(bundle.contains(&read_to_string(corpus("modules/limits.rs")).unwrap()));
    assert_lacks(&bundle, &["a_loop_counts_twice"]);
    assert_eq!(scratch.bundle(&[]), bundle);
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn pretty_printing_keeps_the_meaning() {
    let scratch = Scratch::of_corpus("pretty", "tuples.rs", CONTEST_CRATES);
    let bundle = scratch.reduce(&[]).unwrap().text(Minify::Nothing).unwrap();
    assert!(bundle.contains("\n    pub trait Itertools: Iterator {\n"));
    scratch.assert_same_as_cargo(&bundle, "");
}

#[test]
#[ignore = "slow: builds with cargo and rustc"]
fn a_second_library_gets_this_packages_features() {
    let dependency = r#"kit = { package = "toolbox", path = "crates/toolbox" }"#;
    let scratch = Scratch::of_corpus("second-library", "second_library.rs", dependency);
    let root = corpus("toolbox/lib.rs");
    let rest = format!(
        "[lib]\npath = {root:?}\n[features]\ndeluxe = []\n[dependencies]\n{CONTEST_CRATES}"
    );
    scratch.package("crates/toolbox", "toolbox", "2021", &rest);
    let greedy = "[dependencies]\ntoolbox = { path = \"../toolbox\", features = [\"deluxe\"] }";
    scratch.library("greedy", "2021", greedy, "");

    let bundle = scratch.checked_bundle("");
    assert_lacks(&bundle, &["deluxe", "std::thread", "Lowest first"]);
    assert!(bundle.find("// toolbox").unwrap() < bundle.find("// itertools").unwrap());
    let on_judge = scratch.output_of(&bundle, "rustc", &["--edition=2021", "--cfg=ONLINE_JUDGE"]);
    assert!(on_judge.ends_with("hello, judge\n"));
}
