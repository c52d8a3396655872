//! Exports real programs. These tests need the wasm target and several C compilers.

mod common;
mod exporting;

use common::{BUILDS, compile_c, run};
use exporting::{ROUTES, c_file, native, request};
use judge_to_c::{Request, UsizeBits, export};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{sync::mpsc, thread, time::Duration};
use tempfile::tempdir;

const FAILURES: &str = include_str!("../corpus/failures.rs");

/// Each file and each build is tried, though not in every combination: optimising C takes long.
fn assert_same_as_native(name: &str, input: &str, routes: &[UsizeBits]) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/{name}.rs"));
    let rust = fs::read_to_string(source).unwrap();
    let folder = tempdir().unwrap();
    let expected = run(&native(&rust, folder.path()), input.as_bytes());
    assert!(!expected.stdout.is_empty() && expected.status.code().is_some_and(|code| code != 101));

    let fastest: Vec<_> = routes.iter().map(|&bits| c_file(&request(&rust), bits)).collect();
    let small = Request { size_goal: 0, edition: "2021", ..request(&rust) };
    let smallest = c_file(&small, routes[0]);
    assert!(smallest.len() <= fastest[0].len());
    compile_c(&fastest[0], "i686-w64-mingw32-gcc -ansi", folder.path());
    let [optimised, _, as_cpp, sanitized] = BUILDS;
    let (default, other) = (&fastest[0], &fastest[routes.len() - 1]);
    for (c, build) in
        [(default, optimised), (default, sanitized), (other, "gcc -m32"), (&smallest, as_cpp)]
    {
        let output = run(&compile_c(c, build, folder.path()), input.as_bytes());
        let text = String::from_utf8_lossy;
        assert_eq!(text(&output.stderr), text(&expected.stderr), "{build}");
        for (got, expected) in text(&output.stdout).lines().zip(text(&expected.stdout).lines()) {
            assert_eq!(got, expected, "{build}");
        }
        assert!(output == expected, "{build}: {}", output.status);
    }
}

macro_rules! same_as_native {
    ($($name:ident($input:expr);)*) => {$(
        #[test]
        #[ignore = "slow, and needs the wasm target and four C compilers"]
        fn $name() {
            assert_same_as_native(stringify!($name), &$input, &ROUTES);
        }
    )*};
}

same_as_native! {
    allocation("");
    collections("");
    floats("");
    hashing("");
    integers("");
    language("");
    reading(format!("2\n1 -2 30\r\n\nword;abcde{}", "naïve words ".repeat(3000)));
    recursion("");
    templates("some input");
    threads("");
}

#[test]
#[ignore = "slow, and needs rust-src and four C compilers"]
fn usize_has_64_bits_and_arithmetic_wraps() {
    assert_same_as_native("wide", "", &[UsizeBits::Wrapping64]);
}

#[test]
#[ignore = "slow, and needs rust-src, Python and four C compilers"]
fn memory_that_is_reserved_and_never_touched_does_not_count() {
    const PEAK_KB: &str = "import os, subprocess, sys
print(os.wait4(subprocess.Popen(sys.argv[1]).pid, 0)[2].ru_maxrss, file=sys.stderr)";
    let rust = include_str!("../corpus/reserving.rs");
    let folder = tempdir().unwrap();
    let native = native(rust, folder.path());
    let [wide, narrow] = ROUTES.map(|bits| c_file(&request(rust), bits));
    compile_c(&wide, "i686-w64-mingw32-gcc -ansi", folder.path());
    for (c, build) in [(&wide, 0), (&wide, 2), (&narrow, 1)] {
        let executable = compile_c(c, BUILDS[build], folder.path());
        for way in ["tables", "queues", "small-blocks", "last-bytes", "recursion"] {
            let expected = run(&native, way.as_bytes());
            let mut python = Command::new("python3");
            python.args(["-c", PEAK_KB]).arg(&executable);
            let output = python.stdin(File::open(folder.path().join("input")).unwrap()).output();
            let output = output.unwrap();
            assert!(expected.status.success() && output.stdout == expected.stdout, "{way}");
            let peak_kb: u32 = String::from_utf8(output.stderr).unwrap().trim().parse().unwrap();
            assert!(peak_kb < 32 << 10, "{way} under {}: {peak_kb} KB", BUILDS[build]);
        }
    }
}

#[test]
#[ignore = "needs rust-src"]
fn a_dialogue_gets_each_answer_before_the_next_question() {
    let folder = tempdir().unwrap();
    let c = c_file(&request(include_str!("../corpus/dialogue.rs")), UsizeBits::Wrapping64);
    let mut command = Command::new(compile_c(&c, BUILDS[0], folder.path()));
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = program.stdin.take().zip(program.stdout.take()).unwrap();
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line)));
    // The wait only turns a deadlock into a failure.
    let heard = ["one", "A", "three"].map(|question| {
        writeln!(input, "{question}").ok()?;
        answers.recv_timeout(Duration::from_secs(30)).ok()?.ok()
    });
    assert!(program.try_wait().unwrap().is_none(), "ending would flush too");
    program.kill().and_then(|()| program.wait()).unwrap();
    assert_eq!(heard, ["line one", "byte 65", "last three"].map(|line| Some(line.to_owned())));
}

#[test]
#[ignore = "slow, and needs the wasm target and four C compilers"]
fn failures_never_look_like_success() {
    let request = Request { memory_limit_mb: 4, ..request(FAILURES) };
    let [wide, narrow] = ROUTES.map(|bits| c_file(&request, bits));
    assert!(!wide.contains("leaves out") && !narrow.contains("leaves out"));
    let folder = tempdir().unwrap();
    let executable = compile_c(&narrow, BUILDS[0], folder.path());
    for way in ["overflow", "usize"] {
        let output = run(&executable, way.as_bytes());
        assert_eq!(output.status.code(), Some(101), "{way}");
        assert_eq!(output.stderr, b"panicked, or overflowed a number\n", "{way}");
    }
    for (c, build) in BUILDS.map(|build| (&wide, build)).into_iter().chain([(&narrow, BUILDS[0])]) {
        // A program that runs out of memory has gone past the end of its array, as it is meant to.
        let executable = compile_c(c, &format!("{build} -fno-sanitize=object-size"), folder.path());
        let panics = ["panic", "unwrap", "index", "divide"].map(|way| (way, 101, "panicked"));
        let full = ["heap", "huge", "stack", "calls"].map(|way| (way, 101, "out of memory"));
        for (way, status, message) in panics.into_iter().chain(full).chain([
            ("refuse", 2, "zero = 0\nline 1: bad input\n"),
            ("error", 1, "Error: \"error\"\n"),
        ]) {
            let output = run(&executable, way.as_bytes());
            let said = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), Some(status), "{way} under {build}");
            assert_eq!(output.stdout, b"before\n", "{way} under {build}");
            assert!(said.contains(message), "{way} under {build}: {said}");
        }
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn broken_streams_are_told_apart() {
    let folder = tempdir().unwrap();
    let executable = compile_c(&export(&request(FAILURES)).unwrap(), BUILDS[0], folder.path());

    let unreadable = Command::new(&executable).stdin(File::open(folder.path()).unwrap()).output();
    assert_eq!(unreadable.unwrap().stderr, b"Error: \"unreadable input\"\n");

    // With the signal ignored, the program has to notice the closed pipe itself.
    let script = r#"trap '' PIPE; { printf flood | "$0"; echo $? >&2; } | head -n 1"#;
    let closed = Command::new("sh").args(["-c", script]).arg(&executable).output().unwrap();
    assert_eq!((&closed.stdout[..], &closed.stderr[..]), (&b"before\n"[..], &b"0\n"[..]));

    let read_only = File::open(&executable).unwrap();
    let unwritable = Command::new(&executable).stdin(Stdio::null()).stdout(read_only).status();
    assert_eq!(unwritable.unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs the wasm target"]
fn named_files_replace_the_standard_streams() {
    let c = export(&Request { files: Some("horse"), ..request(FAILURES) }).unwrap();
    let folder = tempdir().unwrap();
    let executable = compile_c(&c, BUILDS[2], folder.path());
    assert!(run(&executable, b"").stderr.starts_with(b"horse.in: "));

    fs::write(folder.path().join("horse.in"), "fine").unwrap();
    let output = run(&executable, b"panic");
    assert!(output.status.success() && output.stdout.is_empty());
    assert_eq!(fs::read(folder.path().join("horse.out")).unwrap(), b"before\nafter\n");
}

#[test]
#[ignore = "needs the wasm target"]
fn what_cannot_be_exported_is_named() {
    for (body, expected) in [
        ("std::sync::mpsc::channel::<u8>();", "no threads that wait"),
        (
            "use std::{thread, time::Duration}; thread::sleep(Duration::ZERO);",
            "no threads that wait",
        ),
        ("std::fs::read(\"in\");", "no files"),
        ("use std::fs::File; File::open(\"in\");", "no files"),
        ("std::path::Path::new(\"in\").exists();", "no files"),
        ("use std::net::TcpStream;", "no network"),
        ("std::backtrace::Backtrace::capture();", "`backtrace`"),
        ("println!(\"{}\", 10_000_000_000_usize);", "32 bits"),
        ("const INF: usize = 1 << 60; println!(\"{INF}\");", "32 bits"),
        ("let far: usize = 1 << 60; println!(\"{far}\");", "32 bits"),
        ("unsafe extern \"C\" { safe fn getchar() -> i32; } getchar();", "getchar"),
        (
            "static mut BIG: [u8; 1 << 25] = [0; 1 << 25]; std::hint::black_box(&raw mut BIG);",
            "statics take",
        ),
    ] {
        let error = export(&request(&format!("fn main() {{ {body} }}"))).map(drop).expect_err(body);
        assert!(error.to_string().contains(expected), "{body}: {error}");
    }
}
