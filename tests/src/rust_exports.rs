//! Loose files in `tests/exports/` that go to judges as Rust: with crates inlined, or left to AtCoder.

use crate::support::{Outcome, judge, root, run, target};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// A copy of one file with its pair. It is in the checkout, so crates are built once for all.
struct Case {
    source: PathBuf,
    folder: TempDir,
}

fn cases(group: &str) -> Vec<Case> {
    let files = fs::read_dir(root().join("tests/exports").join(group)).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    let cases = files.filter(|file| file.extension() == Some("rs".as_ref())).map(|source| {
        let folder = tempfile::tempdir_in(target()).unwrap();
        for ending in ["rs", "in", "out"] {
            let copy = folder.path().join("a").with_extension(ending);
            fs::copy(source.with_extension(ending), copy).unwrap();
        }
        Case { source, folder }
    });
    let cases: Vec<_> = cases.collect();
    assert!(!cases.is_empty());
    cases
}

impl Case {
    fn call(&self, command: &str, to: &str) -> Outcome {
        run(judge(&[command, "a.rs", "--judge", to]).current_dir(&self.folder), "")
    }

    /// Tests and bundles it, and gives the file. `bundle` has run that on the pair.
    fn bundled_for(&self, to: &str) -> String {
        for command in ["test", "bundle"] {
            let Outcome { status, stdout, stderr } = self.call(command, to);
            assert_eq!(status, Some(0), "{command} {}\n{stdout}{stderr}", self.source.display());
        }
        fs::read_to_string(self.folder.path().join("dist").join(to).join("a.rs")).unwrap()
    }
}

#[test]
#[ignore = "slow: builds and bundles crates"]
fn a_cfg_among_a_macros_arguments_is_decided() {
    for case in cases("rust") {
        let file = case.bundled_for("codeforces");
        let (_, libraries) = file.split_once("\nmod ").unwrap();
        assert!(!libraries.contains("feature ="));
    }
}

#[test]
#[ignore = "slow: builds and bundles crates"]
fn atcoders_crates_are_inlined_within_the_smallest_source_limit() {
    for case in cases("crates") {
        case.bundled_for("luogu");
    }
}

#[test]
#[ignore = "slow: builds and bundles crates"]
fn atcoder_gets_the_file_as_typed_and_another_judge_a_reason() {
    for case in cases("atcoder") {
        assert_eq!(case.bundled_for("atcoder"), fs::read_to_string(&case.source).unwrap());
        if case.source.ends_with("crate-rand.rs") {
            let Outcome { status, stderr, .. } = case.call("bundle", "luogu");
            assert!(status == Some(1) && stderr.contains("of rand: it needs libc"), "{stderr}");
        }
    }
}
