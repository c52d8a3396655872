//! What is left after a full disk, Ctrl-C or a failure.

use crate::folder::Folder;
use std::process::{Command, Stdio};

/// What a shell command prints while `small/` is a disk of 1 MB, which only it can see.
///
/// There is none where the system has no user namespaces, as on macOS and in many containers.
fn with_small_disk(folder: &Folder, commands: &str) -> Option<String> {
    folder.write("small/.keep", "");
    let run = |commands: &str| {
        let script =
            format!("exec 2>&1; mount -t tmpfs -o size=1m tmpfs small && {{ {commands}; }}");
        let mut shell = Command::new("unshare");
        shell.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_judge")]);
        shell.current_dir(folder.path("")).output().ok()
    };
    if !run("true").is_some_and(|output| output.status.success()) {
        eprintln!("skipped: `unshare -rm` cannot mount a small disk here");
        return None;
    }
    Some(String::from_utf8(run(commands)?.stdout).unwrap())
}

fn counting() -> Folder {
    let folder = Folder::checkout("");
    let numbers: String = (1..=300_000).map(|number| format!("{number}\n")).collect();
    folder.pair("judge-data/sum/sample-1", "300000\n", numbers);
    // Like `printf`, it takes no notice of a write that fails.
    folder.script("count", "seq $(cat) 2> /dev/null; true");
    folder.script("gen", "echo $((300000 + $1 % 1000))");
    folder
}

#[test]
fn a_full_disk_under_the_programs_is_no_verdict_and_no_pair() {
    let folder = counting();
    folder.script("in-files", "seq $(cat sum.in) > sum.out 2> /dev/null; true");
    // Only named files are on the disk: the streams are in memory.
    for (call, status) in [
        ("test sum --vs=in-files --judge=noi", 1),
        ("stress sum --vs=in-files --judge=noi --ref=count --gen=gen --count=4", 1),
        ("test sum --vs=count", 0),
        ("stress sum --vs=count --ref=count --gen=gen --count=4", 0),
    ] {
        let commands = format!(r#"TMPDIR=$PWD/small "$0" {call}; echo status $?"#);
        let Some(report) = with_small_disk(&folder, &commands) else { return };
        assert!(report.contains(&format!("status {status}")) && !report.contains("WA"), "{report}");
        assert_eq!(report.contains("the disk is full"), status == 1, "{report}");
        assert_eq!(folder.list("judge-data/sum"), ["sample-1.in", "sample-1.out"]);
    }
    with_small_disk(&folder, r#"echo 300001 | TMPDIR=$PWD/small "$0" add sum --ref=count"#);
    assert_eq!(folder.read("judge-data/sum/case-1.out").lines().count(), 300_001);
}

#[test]
fn a_full_disk_under_the_pairs_leaves_no_part_of_one() {
    let folder = counting();
    folder.script("wrong", "echo 1");
    for call in [
        "add small/a.py --ref=count",
        "stress sum --vs=wrong --ref=count --gen=gen --count=1 --save-in=small",
    ] {
        let commands =
            format!(r#": > small/a.py; echo 300000 | "$0" {call}; echo left: $(ls -A small)"#);
        let Some(report) = with_small_disk(&folder, &commands) else { return };
        assert!(
            report.contains("the disk is full") && report.ends_with("left: a.py\n"),
            "{report}"
        );
    }
}

#[test]
fn ctrl_c_in_new_leaves_the_whole_problem_or_nothing() {
    let folder = Folder::checkout("");
    let before = folder.list("");
    for slug in (1..=10).map(|number| format!("a{number}")) {
        let mut tool = folder.command(&["new", &slug]).stdout(Stdio::null()).spawn().unwrap();
        while tool.try_wait().unwrap().is_none() {
            if folder.list("") != before {
                // SAFETY: no memory is involved, and the child has not been collected.
                unsafe { libc::kill(tool.id() as libc::pid_t, libc::SIGINT) };
                break;
            }
        }
        tool.wait().unwrap();
        assert_eq!(folder.list(""), before);
        assert_eq!(folder.list("problems"), folder.list("judge-data"));
    }
}

#[test]
fn a_bundle_that_fails_on_its_settings_leaves_no_older_file() {
    let folder = Folder::checkout("hosts = [{ judge = 'pjo' }]");
    for file in ["poj/sum.c", "cses/sum.rs", "cses/other.rs"] {
        folder.write(&format!("dist/{file}"), "older");
    }
    folder.judge(1, &["bundle", "sum", "--judge=poj"]);
    assert!(folder.list("dist/poj").is_empty() && folder.path("dist/cses/sum.rs").exists());
    folder.judge(1, &["bundle"]);
    assert_eq!(folder.list("dist/cses"), ["other.rs"]);

    for file in ["data/1.in", "mine/a.rs", "mine/dist/kattis/a.rs"] {
        folder.write(file, "");
    }
    folder.write("problem.yaml", "validation: custom");
    folder.judge(1, &["bundle", "mine/a.rs"]).says("problem.yaml");
    assert!(folder.list("mine/dist/kattis").is_empty());
}
