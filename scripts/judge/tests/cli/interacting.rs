//! Interactive problems.

use crate::folder::Folder;

/// It says a number, and wants it back doubled.
const DOUBLING: &str = r#"number=$(cat "$1"); echo $number; read reply
[ "$reply" = $((2 * number)) ] || { echo "$reply is not its double" >&2; exit 1; }"#;

fn verdict_of(solution: &str, interactor: &str) -> String {
    let folder = Folder::checkout("interactor = 'talk'");
    std::fs::remove_file(folder.path("judge-data/sum/sample-1.out")).unwrap();
    folder.write("judge-data/sum/sample-1.in", "21\n");
    folder.script("problems/sum/talk", interactor);
    folder.script("mine", solution);
    String::from_utf8(folder.command(&["test", "sum", "--vs=mine"]).output().unwrap().stdout)
        .unwrap()
}

#[test]
fn the_side_that_goes_wrong_first_decides_and_the_dialogue_is_shown() {
    for (solution, interactor, parts) in [
        ("read n; echo $((2 * n))", DOUBLING, &["  AC ", "1 passed"][..]),
        (
            "read n; echo 7",
            DOUBLING,
            &["  WA ", "7 is not its double", "judge  21\n", "you    7\n"],
        ),
        ("read n; echo 7; exit 3", DOUBLING, &["  WA "]),
        ("read n; echo 7; while :; do :; done", DOUBLING, &["  WA "]),
        ("read n; exit 3", DOUBLING, &["  RE ", "exit status 3"]),
        ("read n; echo 42; exit 3", DOUBLING, &["  RE "]),
        ("read n; printf 42; read more", DOUBLING, &["  TLE ", "deadlock", "you    42"]),
        ("echo 1", "read a; read b || exit 9", &["  WA ", "waited for more"]),
        ("echo 1", r#"[ "$(cat)" = 1 ]"#, &["  AC "]),
        ("echo 1", "cat > /dev/null", &["the interactor accepts anything"]),
        ("echo 1", "", &["the interactor accepts anything"]),
        ("echo 1", "read a; echo partially correct >&2", &["  PARTIAL "]),
        ("echo 1", "read a; [ $a = 1 ] && exit 42; exit 43", &["  AC "]),
        ("echo 2", "read a; [ $a = 1 ] && exit 42; exit 43", &["  WA "]),
        ("read n", "echo oops >&2; exit 3", &["the interactor itself failed", "oops"]),
    ] {
        let report = verdict_of(solution, interactor);
        assert!(parts.iter().all(|part| report.contains(part)), "{solution}:\n{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_deadlock_leaves_no_process() {
    let note = Folder::new();
    let waits = |name| {
        format!(
            "sleep 300 & echo $$ $! > '{}'; read x",
            note.path(name).display().to_string().replace('\'', r"'\''")
        )
    };
    assert!(verdict_of(&waits("one"), &waits("other")).contains("deadlock"));
    for pid in (note.read("one") + &note.read("other")).split_whitespace() {
        assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap());
    }
}

#[test]
#[ignore = "compiles programs, and needs Python and the wasm target"]
fn a_guessing_game_is_solved_and_bundled_as_rust_and_as_c() {
    let interactor = "import sys
secret = int(open(sys.argv[1]).read())
for _ in range(21):
    guess = int(input())
    print('=' if guess == secret else '<' if secret < guess else '>', flush=True)
    if guess == secret:
        sys.exit(0)
sys.exit('too many guesses')";
    let solution = "fn main() {
        let (mut low, mut high) = (1, 1_000_000);
        loop {
            let guess = (low + high) / 2;
            println!(\"{guess}\");
            proconio::input_interactive!(reply: char);
            match reply { '<' => high = guess - 1, '>' => low = guess + 1, _ => break }
        }
    }";
    let folder = Folder::new();
    folder.write("judge.py", interactor);
    folder.write("a-1.in", "1\n");
    folder.write("a-2.in", "765432\n");
    let with = |words: &[&'static str]| [words, &["a.rs", "--interactor=judge.py"]].concat();

    folder.write("a.rs", solution.replace("println", "print"));
    folder.judge(1, &with(&["test"])).says("deadlock").says("Flush");
    folder.write("a.rs", solution.replace("(low + high) / 2", "low.min(high)"));
    folder.judge(1, &with(&["test"])).says("too many guesses").says("you    21\n");
    folder.judge(1, &with(&["bundle", "--judge=codeforces"])).says("too many guesses");
    folder.write("a.rs", solution);
    folder.judge(0, &with(&["test"]));
    for judge in ["--judge=codeforces", "--judge=poj"] {
        folder.judge(0, &with(&["bundle", judge])).says("passes its 2 pairs");
    }
}
