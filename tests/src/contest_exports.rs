//! Loose files as contestants write them, from `tests/exports/both/`. Each stands for a way in which
//! a file could pass natively and then fail to export, or fail on the judge.

use crate::support::{Outcome, judge, limited, root, run, succeed, target};
use std::fs;
use std::path::Path;
use std::process::Command;

fn goes_to_both_kinds_of_judge(source: &Path) {
    // In the checkout, so that what the tool has built before is used again.
    let folder = tempfile::tempdir_in(target()).unwrap();
    let [_, input, answer] = ["rs", "in", "out"].map(|ending| {
        let text = fs::read_to_string(source.with_extension(ending)).unwrap();
        fs::write(folder.path().join("a").with_extension(ending), &text).unwrap();
        text
    });
    for call in ["test a.rs", "bundle a.rs --judge=codeforces", "bundle a.rs --judge=poj"] {
        let words: Vec<_> = call.split(' ').collect();
        let outcome = run(judge(&words).current_dir(folder.path()), "");
        let Outcome { status, stdout, stderr } = outcome;
        assert_eq!(status, Some(0), "{}: {call}\n{stdout}{stderr}", source.display());
    }

    // `bundle` has run it as 64-bit code, with POJ's 1 MB of stack.
    let (c, executable) = (folder.path().join("dist/poj/a.c"), folder.path().join("a"));
    succeed(Command::new("gcc").args(["-m32", "-O2", "-o"]).args([&executable, &c]).arg("-lm"));
    let outcome = run(&mut limited(&executable, &["-s 1024", "-v 65536"]), input);
    assert_eq!(outcome, Outcome::clean(&answer), "{}", source.display());
}

#[test]
#[ignore = "slow, and needs rust-src and gcc for 32 bits"]
fn contest_programs_give_their_answers_as_rust_and_as_c() {
    let files = fs::read_dir(root().join("tests/exports/both")).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|file| file.extension() == Some("rs".as_ref())).collect();
    assert!(!sources.is_empty());
    sources.iter().for_each(|source| goes_to_both_kinds_of_judge(source));
}

#[test]
#[ignore = "needs rust-src"]
fn a_c_file_may_reserve_more_than_the_limit_if_it_touches_less() {
    let folder = tempfile::tempdir_in(target()).unwrap();
    for ending in ["rs", "in", "out"] {
        let source = root().join("tests/exports/c/reserved-memory").with_extension(ending);
        fs::copy(source, folder.path().join("a").with_extension(ending)).unwrap();
    }
    let said = succeed(judge(&["bundle", "a.rs", "--judge=poj"]).current_dir(folder.path()));
    assert!(said.contains("passes its pair"), "{said}");
}

#[test]
#[ignore = "needs rust-src"]
fn what_c_lacks_is_shown_at_the_authors_own_file_and_line() {
    let folder = tempfile::tempdir_in(target()).unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    write(
        "a.rs",
        "mod local;\n\nfn main() {\n    local::load();\n    std::fs::read(\"b\").ok();\n}\n",
    );
    write("local.rs", "pub fn load() {\n    std::fs::File::open(\"a\").ok();\n}\n");
    let said = run(judge(&["bundle", "a.rs", "--judge=poj"]).current_dir(folder.path()), "").stderr;
    let parts = ["has no files", " local.rs:2:", " a.rs:5:"];
    assert!(parts.iter().all(|part| said.contains(part)) && !said.contains("bundle.rs"), "{said}");
}
