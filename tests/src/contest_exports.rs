//! Loose files as contestants write them, from `tests/exports/both/`. Each stands for a way in which
//! a file could pass natively and then fail to export, or fail on the judge.

use crate::support::{
    Outcome, Tests, judge, limited, loose_folder, root, run, rust_files, succeed,
};
use std::fs;
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(rust_files("tests/exports/both"), gives_its_answer_as_rust_and_as_c)
        .slow(a_c_file_may_reserve_more_than_the_limit_if_it_touches_less)
        .slow(what_c_lacks_is_shown_at_the_authors_own_file_and_line)
}

fn gives_its_answer_as_rust_and_as_c(name: &str) {
    let (source, folder) = (root().join("tests/exports/both").join(name), loose_folder());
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

fn a_c_file_may_reserve_more_than_the_limit_if_it_touches_less() {
    let folder = loose_folder();
    for ending in ["rs", "in", "out"] {
        let source = root().join("tests/exports/c/reserved-memory").with_extension(ending);
        fs::copy(source, folder.path().join("a").with_extension(ending)).unwrap();
    }
    let said = succeed(judge(&["bundle", "a.rs", "--judge=poj"]).current_dir(folder.path()));
    assert!(said.contains("passes its pair"), "{said}");
}

fn what_c_lacks_is_shown_at_the_authors_own_file_and_line() {
    let folder = loose_folder();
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
