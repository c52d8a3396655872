//! Loose files in `tests/exports/` that go to judges as Rust: with crates inlined, or left to AtCoder.

use crate::support::{Outcome, Tests, judge, loose_folder, root, run, rust_files};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const RUST: &str = "tests/exports/rust";
const CRATES: &str = "tests/exports/crates";
const ATCODER: &str = "tests/exports/atcoder";

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(rust_files(RUST), a_cfg_among_a_macros_arguments_is_decided)
        .slow_for_each(
            rust_files(CRATES),
            atcoders_crates_are_inlined_within_the_smallest_source_limit,
        )
        .slow_for_each(
            rust_files(ATCODER),
            atcoder_gets_the_file_as_typed_and_another_judge_a_reason,
        )
}

/// A copy of one file with its pair.
struct Case {
    source: PathBuf,
    folder: TempDir,
}

impl Case {
    fn new(group: &str, name: &str) -> Self {
        let (source, folder) = (root().join(group).join(name), loose_folder());
        for ending in ["rs", "in", "out"] {
            let copy = folder.path().join("a").with_extension(ending);
            fs::copy(source.with_extension(ending), copy).unwrap();
        }
        Case { source, folder }
    }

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

fn a_cfg_among_a_macros_arguments_is_decided(name: &str) {
    let case = Case::new(RUST, name);
    let file = case.bundled_for("codeforces");
    let (_, libraries) = file.split_once("\nmod ").unwrap();
    assert!(!libraries.contains("feature ="));
}

fn atcoders_crates_are_inlined_within_the_smallest_source_limit(name: &str) {
    let case = Case::new(CRATES, name);
    case.bundled_for("luogu");
}

fn atcoder_gets_the_file_as_typed_and_another_judge_a_reason(name: &str) {
    let case = Case::new(ATCODER, name);
    assert_eq!(case.bundled_for("atcoder"), fs::read_to_string(&case.source).unwrap());
    if case.source.ends_with("crate-rand.rs") {
        let Outcome { status, stderr, .. } = case.call("bundle", "luogu");
        assert!(status == Some(1) && stderr.contains("of rand: it needs libc"), "{stderr}");
    }
}
