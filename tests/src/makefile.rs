//! The Makefile passes on what it is given as text, and only from its command line.

use crate::support::{Outcome, Tests, root, run, succeed};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default()
        .quick(each_target_is_one_call_of_the_tool)
        .quick(a_variable_stays_text)
        .quick(the_environment_does_not_leak_in)
        .quick(the_tool_sees_what_was_in_the_environment_and_no_more)
        .quick(a_variable_in_small_letters_stops_make)
        .quick(a_variable_that_is_not_used_gives_a_warning)
}

/// The arguments that a make call gives to cargo, with `|` after each.
fn cargo_arguments(arguments: &[&str], environment: &[(&str, &str)]) -> String {
    make(arguments, environment).stdout
}

fn make(arguments: &[&str], environment: &[(&str, &str)]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let cargo = folder.path().join("cargo");
    succeed(
        Command::new("sh")
            .args([
                "-c",
                r#"printf '#!/bin/sh\nprintf "%%s|" "$@"\nprintf "VS=%%s" "$VS" >&2\n' > "$0""#,
            ])
            .arg(&cargo),
    );
    std::fs::set_permissions(&cargo, std::fs::Permissions::from_mode(0o755)).unwrap();

    let mut make = Command::new("make");
    make.current_dir(folder.path()).arg("-f").arg(root().join("Makefile")).args(arguments);
    make.env("PATH", format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap()));
    make.env_remove("MAKEFLAGS").env_remove("MAKELEVEL").envs(environment.iter().copied());
    let outcome = run(&mut make, "");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    assert!(!folder.path().join("ran").exists(), "a variable was run as a command");
    outcome
}

fn each_target_is_one_call_of_the_tool() {
    for (call, expected) in [
        ("test", "check|"),
        ("test P=a JUDGE=poj", "test|--judge=poj|--|a|"),
        ("test FILE=a.rs JSON=1", "test|--json|--|a.rs|"),
        ("test P=a CASE=b DEBUG=1 WATCH=1", "test|--case=b|--debug|--watch|--|a|"),
        ("add P=a CASE=b", "add|--case=b|--|a|"),
        ("new P=a CHECKER=1", "new|--checker|--|a|"),
        ("bundle P=a INTERACTOR=b", "bundle|--interactor=b|--|a|"),
        ("stress FILE=a.rs GEN=b REF=c CHECKER=d", "stress|--gen=b|--ref=c|--checker=d|--|a.rs|"),
        ("learn P=5 IN=py", "learn|--in=py|--|5|"),
        ("hint P=5 STEP=2", "hint|--step=2|--|5|"),
        ("test-all", "check|--all|"),
        ("run P=a JUDGE=poj", "run|--judge=poj|--|a|"),
        ("bundle P=a VS=fast.rs", "bundle|--vs=fast.rs|--|a|"),
        ("bundle P=a COPY=1 FORCE=0", "bundle|--copy|--|a|"),
        ("stress P=a VS=b.py SEED=1 COUNT=2", "stress|--vs=b.py|--seed=1|--count=2|--|a|"),
        ("bench VS=b.c P=a", "bench|--vs=b.c|--|a|"),
        ("template T=grid", "template|--|grid|"),
        ("new P=a T=grid", "new|--template=grid|--|a|"),
        ("listen PORT=1", "listen|--port=1|"),
        ("show P=a CASE=b NTH=2", "show|--case=b|--nth=2|--|a|"),
        ("lint judge=poj", "lint|"),
    ] {
        assert_eq!(
            cargo_arguments(&call.split(' ').collect::<Vec<_>>(), &[]),
            format!("judge|{expected}")
        );
    }
}

fn a_variable_stays_text() {
    let text = "a, b'; touch ran; '$(shell touch ran)`touch ran`\"#\\";
    let arguments = ["stress", &format!("P={text}"), &format!("VS={text}")];
    assert_eq!(cargo_arguments(&arguments, &[]), format!("judge|stress|--vs={text}|--|{text}|"));
}

fn the_environment_does_not_leak_in() {
    let exported = [("P", "a"), ("PORT", "80"), ("JUDGE", "poj"), ("T", "grid"), ("FILE", "a.rs")];
    assert_eq!(cargo_arguments(&["test", "listen"], &exported), "judge|check|judge|listen|");
}

fn the_tool_sees_what_was_in_the_environment_and_no_more() {
    let seen = |arguments| make(arguments, &[("VS", "$(shell touch ran)")]).stderr;
    assert!(seen(&["test", "P=a"]).ends_with("VS=$(shell touch ran)"));
    assert!(seen(&["test", "P=a", "VS=b"]).ends_with("VS="));
}

fn a_variable_in_small_letters_stops_make() {
    let mut make = Command::new("make");
    let outcome = run(make.current_dir(root()).args(["-n", "test", "P=a", "vs=b.cpp"]), "");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("vs= in capitals"), "{outcome:?}");
}

fn a_variable_that_is_not_used_gives_a_warning() {
    let warnings = make(&["bundle", "P=a", "T=grid", "JUGDE=poj", "CC=clang"], &[]).stderr;
    assert!(warnings.contains("does not use T") && warnings.contains("does not use JUGDE"));
    assert_eq!(warnings.matches("does not use").count(), 2, "{warnings}");
}
