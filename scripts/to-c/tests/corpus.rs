//! Exports real programs. These tests need the wasm target and several C compilers.

mod common;

use common::{BUILDS, compile_c, run, succeed};
use judge_to_c::{Request, export};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::tempdir;

const FAILURES: &str = include_str!("../corpus/failures.rs");

fn request(rust: &str) -> Request<'_> {
    Request {
        rust,
        edition: "2024",
        origin: "the corpus",
        memory_limit_mb: 32,
        size_goal: usize::MAX,
        files: None,
        cache: Path::new(env!("CARGO_TARGET_TMPDIR")),
    }
}

fn assert_same_as_native(name: &str, input: &str) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("corpus/{name}.rs"));
    let folder = tempdir().unwrap();
    let native = folder.path().join("native");
    succeed(
        Command::new("rustc")
            .args(["--edition=2024", "-Copt-level=1", "-o"])
            .arg(&native)
            .arg(&source),
    );
    let expected = run(&native, input.as_bytes());
    assert!(!expected.stdout.is_empty() && expected.status.code() != Some(101));

    let rust = fs::read_to_string(source).unwrap();
    let fastest = export(&request(&rust)).unwrap();
    let smallest = export(&Request { size_goal: 0, edition: "2021", ..request(&rust) }).unwrap();
    assert!(smallest.len() <= fastest.len());
    compile_c(&fastest, "i686-w64-mingw32-gcc -ansi", folder.path());
    for (c, build) in
        BUILDS.map(|build| (&fastest, build)).into_iter().chain([(&smallest, BUILDS[0])])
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
            assert_same_as_native(stringify!($name), &$input);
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
}

#[test]
#[ignore = "slow, and needs the wasm target and four C compilers"]
fn failures_never_look_like_success() {
    let c = export(&Request { memory_limit_mb: 4, ..request(FAILURES) }).unwrap();
    assert!(!c.contains("leaves out"));
    let folder = tempdir().unwrap();
    for build in BUILDS {
        let executable = compile_c(&c, build, folder.path());
        let panics = ["panic", "unwrap", "index", "overflow", "usize", "divide", "heap", "stack"];
        let endings = panics.map(|way| (way, 101, "panicked")).into_iter();
        for (way, status, message) in endings.chain([
            ("refuse", 2, "zero = 0\nline 1: bad input\n"),
            ("error", 1, "Error: \"error\"\n"),
        ]) {
            let output = run(&executable, way.as_bytes());
            let said = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), Some(status), "{way} under {build}");
            assert_eq!(output.stdout, b"before\n", "{way} under {build}");
            assert!(said.contains(message), "{way} under {build}: {said}");
        }
        assert!(!run(&executable, b"c-stack").status.success(), "{build}");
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
        (
            "std::thread::Builder::new().stack_size(1 << 28).spawn(|| ());",
            "Call the closure directly",
        ),
        ("use std::{io, thread};", "no threads"),
        ("std::fs::read(\"in\");", "no files"),
        ("use std::time::Instant;", "no clock"),
        ("std::env::args();", "no environment"),
        ("use std::env; env::args();", "no environment"),
        ("use std::net::TcpStream;", "no network"),
        ("use std::os::fd::FromRawFd;", "no file descriptors"),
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
