//! From a failure to its cause: what is shown, one pair alone, `--debug`, `--watch` and `add`.

use crate::folder::{Folder, SUM};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

#[test]
fn a_failure_shows_a_short_input_and_the_end_of_stderr() {
    let folder = Folder::checkout("");
    folder.pair("judge-data/sum/long", "7777\n".repeat(100), "0\n");
    folder.script("chatty", "seq 100 >&2; echo 4");
    let outcome = folder.judge(1, &["test", "sum", "--vs=chatty"]);
    outcome.says("input:\n      1 2\n").says("stderr ends:").says("  100\n");
    assert!(!outcome.stdout.contains("7777") && !outcome.stdout.contains(" 50\n"));
}

#[test]
#[ignore = "needs Python"]
fn a_case_is_a_pair_or_any_file_whatever_it_is_called() {
    let folder = Folder::checkout("");
    folder.script("add", "read a b; echo note >&2; echo $((a + b))");
    folder.pair("judge-data/sum/wrong", "1 1\n", "5\n");
    let test = |status, case| folder.judge(status, &["test", "sum", "--vs=add", "--case", case]);
    test(0, "sample-1").says("1 passed, 0 failed").says("note");
    test(2, "smaple-1").says("the nearest: sample-1");
    folder.write("my input.txt", "\u{feff}20 22\r\n");
    folder.write("mine.in", "20 22\n");
    for name in ["my input.txt", "mine.in"] {
        folder.write("problems/sum/reference.py", "print(41)");
        test(1, name).says("WA").says("expected  41");
        // With no reference, a loose file has nothing to compare with.
        folder.write("loose/a.py", "print(42)");
        let alone = folder.judge(1, &["test", "loose/a.py", "--case", name]);
        alone.says("MISSING").says("the program printed:\n      42");
    }
    assert_eq!(folder.judge(0, &["run", "sum", "--vs=add", "--case=my input.txt"]).stdout, "42\n");
}

#[test]
fn inside_a_problems_folder_that_problem_is_meant() {
    let folder = Folder::checkout("");
    folder.write("problems/other/Cargo.toml", "not even TOML");
    folder.script("problems/sum/src/three", "echo 3");
    let mut test = folder.command(&["test", "--vs=three"]);
    let output = test.current_dir(folder.path("problems/sum/src")).output().unwrap();
    assert!(output.stdout.ends_with(b"1 passed, 0 failed\n"), "{output:?}");
}

#[test]
fn add_makes_a_pair_and_never_overwrites_one() {
    let folder = Folder::checkout("");
    folder.script("add", "read a b; echo $((a + b))");
    folder.judge_on("2 2\n", 0, &["add", "sum", "--case=twins", "--ref=add"]);
    assert_eq!(folder.read("judge-data/sum/twins.out"), "4\n");
    folder.judge_on("9 9\n", 2, &["add", "sum", "--case=twins"]).says("exists");
    folder.judge_on("9 9\n", 2, &["add", "sum", "--case=../out"]).says("letters");
    folder.judge_on("", 1, &["add", "sum"]).says("nothing on standard input");
    assert_eq!(folder.read("judge-data/sum/twins.in"), "2 2\n");

    folder.script("broken", "exit 3");
    folder.judge_on("5 5\n", 1, &["add", "sum", "--ref=broken"]).says("case-1.in is saved");
    folder.write("a.rs", SUM);
    folder.judge_on("1\n", 0, &["add", "a.rs"]).says("write its answer into a-case-1.out");
}

#[test]
fn watch_cancels_its_run_and_tests_again_when_a_program_or_a_pair_is_saved() {
    let folder = Folder::checkout("time-limit-ms = 600000");
    folder.script("mine", "echo 4");
    let mut watch = folder.command(&["test", "sum", "--vs=mine", "--watch"]);
    let mut tool = watch.stdout(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = mpsc::channel();
    let mut stdout = BufReader::new(tool.stdout.take().unwrap()).lines().map_while(Result::ok);
    std::thread::spawn(move || stdout.try_for_each(|line| sender.send(line)));
    // The time is there to turn a hang into a failure.
    let comes = |wanted: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(30)).ok())
            .any(|it| it == wanted)
    };

    let first = comes("0 passed, 1 failed");
    // This run would take the whole of the limit, which is longer than the wait for the next verdict.
    folder.script("mine", "touch \"$0.started\"; while :; do :; done");
    while !folder.path("mine.started").exists() {
        std::thread::sleep(Duration::from_millis(20));
    }
    folder.script("mine", "echo 3");
    let second = comes("1 passed, 0 failed");
    folder.pair("judge-data/sum/new", "", "3\n");
    let third = comes("2 passed, 0 failed");
    tool.kill().unwrap();
    tool.wait().unwrap();
    assert_eq!([first, second, third], [true; 3]);
}

#[test]
#[ignore = "compiles programs, and needs the sanitizers"]
fn debug_names_the_line_of_an_overflow_or_a_bad_index_in_each_language() {
    let folder = Folder::new();
    folder.pair("test/1", "", "");
    for (file, first_line, fault) in [
        ("sum.rs", "fn main() { let big = vec![i32::MAX; 2];", "let _: i32 = big.iter().sum(); }"),
        (
            "deque.rs",
            "fn main() { let d = std::collections::VecDeque::<u8>::new();",
            "let _ = d[3]; }",
        ),
        ("product.c", "int main() { int big = 1 << 30;", "big *= 4; return 0; }"),
        ("array.c", "int cells[4], at = 4; int main() {", "cells[at] = 1; return 0; }"),
        ("heap.cpp", "int main() { int *cells = new int[4];", "cells[4] = 1; }"),
        ("vector.cpp", "#include <vector>", "int main() { std::vector<int> v(4); v[4] = 1; }"),
    ] {
        folder.write(file, format!("{first_line}\n{fault}\n"));
        let outcome = folder.judge(1, &["test", file, "--debug"]);
        outcome.says("  RE ").says(&format!("at {file}:2"));
        assert!(outcome.stdout.lines().count() < 16, "{}", outcome.stdout);
    }
    folder.judge(1, &["test", "deque.rs"]).says("next: DEBUG=1");
}

#[test]
#[ignore = "compiles programs, and needs Python and g++"]
fn in_an_empty_folder_debug_finds_an_overflow_and_stress_a_wrong_answer() {
    // The largest sum of one or more numbers in a row.
    let solution = "fn main() {
        proconio::input!(numbers: [i32]);
        let (mut best, mut run) = (0, 0);
        for number in numbers {
            run = number.max(run + number);
            best = run.max(best);
        }
        println!(\"{best}\");
    }";
    let generator = "import random, sys\nrandom.seed(int(sys.argv[1]))\ncount = random.randint(1, 4)\n\
                     print(count, *(random.randint(-9, 9) for _ in range(count)))";
    let brute_force = "#include <bits/stdc++.h>\nint main() { long long n, best = -1e18, v[9]; std::cin >> n;
        for (int i = 0; i < n; i++) { std::cin >> v[i];
            for (int j = 0; j <= i; j++) best = std::max(best, std::accumulate(v + j, v + i + 1, 0LL)); }
        std::cout << best << std::endl; }";
    let folder = Folder::new();
    folder.write("a.rs", solution);
    folder.pair("a", "2 2000000000 2000000000\n", "4000000000\n");
    folder.judge(1, &["test", "a.rs"]).says("WA");
    folder.judge(1, &["test", "a.rs", "--debug"]).says("overflow").says("a.rs:5");
    folder.write("a.rs", solution.replace("i32", "i64"));
    folder.judge(0, &["test", "a.rs", "--debug"]);

    folder.write("gen.py", generator);
    folder.write("brute.cpp", brute_force);
    let stress =
        ["stress", "a.rs", "--gen", "gen.py", "--ref", "brute.cpp", "--seed=1", "--count=40"];
    folder.judge(1, &stress).says("WA on input").says("CASE=stress-1 ");
    folder.judge(1, &["test", "a.rs", "--case=stress-1"]).says("actual    0");
    folder.write("a.rs", solution.replace("i32", "i64").replace("(0, 0)", "(i64::MIN, 0)"));
    let answer = folder.judge(0, &["run", "a.rs", "--case=stress-1"]).stdout;
    assert_eq!(answer, folder.read("dist/stress/a/stress-1.out"));
    folder.judge(0, &stress);
}
