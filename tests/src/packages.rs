//! Other people's kinds of Cargo package, in `tests/packages/`, as their authors would use the tool.
//!
//! `journeys` takes them through the installed tool, since they lie outside any checkout.

use crate::support::{Outcome, cargo, root, run, succeed};
use std::fs;
use std::path::Path;
use std::process::Command;

/// A folder of a package, the tool's arguments there, its status, and a part of what it must say.
type Step = (&'static str, &'static str, i32, &'static str);

const PASSES: &str = "1 passed, 0 failed";
const BUNDLED: &str = "passes its pair";

const STEPS: &[Step] = &[
    ("listed-ac-library", "test src/bin/a.rs", 0, PASSES),
    ("listed-ac-library", "bundle a --judge=codeforces", 0, BUNDLED),
    ("listed-under-other-names", "test", 0, PASSES),
    ("listed-under-other-names", "bundle --judge=codeforces", 0, BUNDLED),
    ("build-script-folder/task", "test src/main.rs", 0, PASSES),
    ("build-script-in-workspace/all", "test greet --judge=atcoder", 0, PASSES),
    ("build-script-in-workspace/all", "bundle greet --judge=kattis", 0, BUNDLED),
    ("local-default-feature", "test src/main.rs", 0, PASSES),
    ("local-default-feature", "test --features=local", 1, "self-check"),
    ("local-default-feature", "bundle --judge=kattis", 0, BUNDLED),
    ("local-feature-in-library/task", "bundle --judge=kattis", 0, BUNDLED),
    ("local-feature-in-library/task", "test --features=default", 1, "input.txt"),
    ("older-compete-metadata", "test src/bin/a.rs", 0, "(as on atcoder)"),
    ("older-compete-workspace", "test F2", 0, "within 2000 ms and 1024 MB"),
    ("compete-test-suite-path", "test src/bin/b.rs", 0, PASSES),
    ("compete-lines", "test src/bin/a.rs", 1, "PE"),
    ("compete-float", "test src/bin/a.rs", 1, "PE"),
    ("verify-comment", "test src/main.rs", 0, "(as on library-checker)"),
    ("verify-comment", "bundle src/main.rs", 0, "judge.yosupo.jp/problem/aplusb"),
    ("binary-by-name", "test a", 0, PASSES),
    ("binary-by-name", "test", 0, PASSES),
    ("new-in-package/round", "new b --template=src/bin/a.rs", 0, "src/bin/b.rs"),
    ("new-in-package/round", "run b", 0, "4\n"),
    ("new-in-package/round", "new src/bin/c.rs", 0, "src/bin/c.rs"),
    ("gen-files-break-cargo/src/bin", "new a --gen", 0, "a-generate.rs"),
    ("library-warnings/task", "test src/main.rs", 0, PASSES),
    ("oversize-blames-crate", "bundle --judge=codeforces", 1, "your own code 70 kB, proconio"),
];

/// Takes every step in a copy of the packages. `tool` gives a call of the tool with no arguments.
pub fn each_gives_its_right_result(tool: impl Fn() -> Command) {
    let (originals, home) = (root().join("tests/packages"), tempfile::tempdir().unwrap());
    let copy = home.path().join("packages");
    succeed(Command::new("cp").arg("-R").arg(&originals).arg(&copy));
    paste_a_library_into(&copy.join("oversize-blames-crate/src/main.rs"));

    for &(folder, arguments, status, part) in STEPS {
        let outcome = run(tool().current_dir(copy.join(folder)).args(arguments.split(' ')), "");
        let Outcome { stdout, stderr, .. } = &outcome;
        let said = format!("{stdout}{stderr}");
        assert!(
            outcome.status == Some(status) && said.contains(part) && !said.contains("warning:"),
            "{folder}: judge {arguments}\n{said}"
        );
    }
    for folder in ["new-in-package/round", "gen-files-break-cargo"] {
        succeed(cargo(&copy.join(folder)).args(["check", "--target-dir=target"]));
    }
    // The crates that these manifests lack have got into neither them nor their lock files.
    for (folder, lacking) in
        [("listed-under-other-names", "superslice"), ("build-script-in-workspace/all", "maplit")]
    {
        assert!(
            !fs::read_to_string(copy.join(folder).join("Cargo.lock")).unwrap().contains(lacking)
        );
    }
    let differences = run(Command::new("diff").arg("-rq").arg(&originals).arg(&copy), "").stdout;
    let is_new = |line: &&str| line.starts_with(&format!("Only in {}", copy.display()));
    let changed = Vec::from_iter(differences.lines().filter(|line| !is_new(line)));
    assert!(matches!(changed[..], [pasted] if pasted.contains("oversize")), "{changed:?}");
}

fn paste_a_library_into(source: &Path) {
    let function = |number| {
        format!(
            "    pub fn helper_{number}(x: u64) -> u64 {{\n        x.wrapping_mul({number}).rotate_left(7)\n    }}\n"
        )
    };
    let (own, body) =
        (fs::read_to_string(source).unwrap(), String::from_iter((0..800).map(function)));
    fs::write(source, format!("{own}#[allow(dead_code)]\nmod pasted {{\n{body}}}\n")).unwrap();
}
