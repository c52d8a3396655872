//! Other problems than today's, in a copy of the checkout: earlier releases', and a rewritten one.

use crate::support::{Checkout, Tests, cargo, copy_with_its_time, read, root, slugs, succeed};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub fn tests() -> Tests {
    Tests::default()
        .slow(the_problems_of_the_latest_release_still_compile_and_pass)
        .slow(what_the_first_release_stored_still_opens)
        .slow(a_shipped_solution_may_be_rewritten_as_an_exercise)
}

#[track_caller]
fn judge(checkout: &Checkout, arguments: &str) -> String {
    succeed(&mut checkout.judge(&arguments.split(' ').collect::<Vec<_>>()))
}

/// A copy of the checkout without bfs-kit's integration tests, which no problem can change.
fn copy_in(folder: &TempDir) -> Checkout {
    let checkout = Checkout::at(folder.path());
    fs::remove_dir_all(checkout.root.join("bfs-kit/tests")).unwrap();
    checkout
}

/// Puts the problems and pairs of a commit in the place of today's, and gives their slugs.
fn go_back_to(commit: &str, checkout: &Checkout) -> Vec<String> {
    let folders = ["problems", "judge-data"];
    let mut archive = Command::new("git");
    archive.current_dir(root()).args(["archive", "--output"]).arg(checkout.root.join("old.tar"));
    succeed(archive.arg(commit).args(folders));
    for folder in folders {
        fs::remove_dir_all(checkout.root.join(folder)).unwrap();
    }
    let files = succeed(Command::new("tar").current_dir(&checkout.root).args(["-tf", "old.tar"]));
    succeed(Command::new("tar").current_dir(&checkout.root).args(["-xmf", "old.tar"]));
    // A file that is the same today gets today's modification time, so that its build is reused.
    for file in files.lines().filter(|file| root().join(file).is_file()) {
        let (old, today) = (checkout.root.join(file), root().join(file));
        if fs::read(&old).unwrap() == fs::read(&today).unwrap() {
            copy_with_its_time(&today, &old);
        }
    }
    let problems = fs::read_dir(checkout.root.join("problems")).unwrap();
    problems.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn replace_solution_by_todays_reference(slug: &str, checkout: &Checkout) {
    let reference = read(&format!("problems/{slug}/reference.rs"));
    checkout.write(&format!("problems/{slug}/src/main.rs"), &reference);
}

fn the_problems_of_the_latest_release_still_compile_and_pass() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = &copy_in(&folder);
    let slugs = go_back_to("07e2c5b", checkout);
    let report = judge(checkout, "check");
    assert!(report.contains("pairs: 289 of 289 passed") && report.contains("stress: 27 of 27"));
    judge(checkout, "bundle poj-1324 --judge=poj");
    judge(checkout, "show uva-11624");
    let mut check = cargo(&checkout.root);
    check.args(["check", "--quiet", "--target-dir=target"]);
    // `judge check` has built the other examples.
    for slug in slugs {
        check.arg(format!("--package={slug}"));
        for helper in ["show", "split"] {
            if checkout.root.join(format!("problems/{slug}/{helper}.rs")).exists() {
                check.arg(format!("--example={slug}-{helper}"));
            }
        }
    }
    succeed(&mut check);
}

/// Only the latest release's programs must compile, so these problems get today's solutions.
fn what_the_first_release_stored_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = &copy_in(&folder);
    for slug in go_back_to("d20c5a1", checkout) {
        replace_solution_by_todays_reference(&slug, checkout);
    }
    assert!(judge(checkout, "test").ends_with("93 passed, 0 failed\n"));
    judge(checkout, "stress --count=10 poj-3984");
    judge(checkout, "bench --count=1 elevator");
}

fn a_shipped_solution_may_be_rewritten_as_an_exercise() {
    let folder = tempfile::tempdir().unwrap();
    let checkout = &copy_in(&folder);
    for slug in slugs().filter(|&slug| slug != "uva-1599") {
        fs::remove_dir_all(checkout.root.join("problems").join(slug)).unwrap();
    }
    replace_solution_by_todays_reference("uva-1599", checkout);
    let report = judge(checkout, "check");
    assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
}
