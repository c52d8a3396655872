//! Builds a Rust program both ways, for the tests here and the benchmark.

use crate::common::succeed;
use judge_to_c::{Request, UsizeBits, export};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The default route comes first.
pub const ROUTES: [UsizeBits; 2] = [UsizeBits::Wrapping64, UsizeBits::Checked32];

/// The fastest file for a 32 MB judge, by the route that needs no slow first build.
pub fn request(rust: &str) -> Request<'_> {
    Request {
        rust,
        edition: "2024",
        origin: "the corpus",
        memory_limit_mb: 32,
        size_goal: usize::MAX,
        files: None,
        // The tests in the workspace's tests/ keep the same libraries here.
        cache: Path::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/to-c")),
        usize_bits: UsizeBits::Checked32,
        allows_pragma: true,
        announce: |step| eprintln!("{step}"),
    }
}

/// Exports by this route.
pub fn c_file(request: &Request, usize_bits: UsizeBits) -> String {
    export(&Request { usize_bits, ..*request }).unwrap()
}

/// Compiles a program in `folder` as a judge that takes Rust would, and gives the executable.
pub fn native(rust: &str, folder: &Path) -> PathBuf {
    let (source, executable) = (folder.join("native.rs"), folder.join("native"));
    fs::write(&source, rust).unwrap();
    succeed(
        Command::new("rustc").args(["--edition=2024", "-O", "-o"]).args([&executable, &source]),
    );
    executable
}
