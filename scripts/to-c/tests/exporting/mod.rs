//! Builds a Rust program both ways, for the tests here and the benchmark.

use crate::common::succeed;
use judge_to_c::{Options, Request, UsizeBits, export_with};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The default route comes first.
pub const ROUTES: [UsizeBits; 2] = [UsizeBits::Wrapping64, UsizeBits::Checked32];

/// The fastest file for a 32 MB judge.
pub fn request(rust: &str) -> Request<'_> {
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

/// Exports by this route and no other.
pub fn c_file(request: &Request, bits: UsizeBits) -> String {
    let mut options = Options::default();
    options.usize_bits = bits;
    let export = export_with(request, &options).unwrap();
    assert_eq!((export.fallback_reason, export.usize_bits), (None, bits));
    export.c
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
