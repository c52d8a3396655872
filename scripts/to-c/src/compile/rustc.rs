//! Finds the compiler, and has rustup add what it lacks.

use anyhow::{Result, ensure};
use judge_toolchain::{Rustc, Version};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The compiler for the C export.
pub struct WasmRustc {
    pub rustc: Rustc,
    /// Whether the user chose it through `WASM_RUSTC`, in which case it is not rustup's to change.
    is_chosen: bool,
    /// The folder of its targets, its source and its linker.
    pub rustlib: PathBuf,
    pub version: Version,
}

impl WasmRustc {
    /// The compiler that `WASM_RUSTC` names, or else the usual one.
    pub fn find() -> Result<Self> {
        let chosen = judge_toolchain::named_by("WASM_RUSTC");
        let is_chosen = chosen.is_some();
        let rustc = chosen.map_or_else(Rustc::usual, |program| Rustc { program });
        let rustlib = rustc.sysroot()?.join("lib/rustlib");
        Ok(Self { version: rustc.version()?, rustc, is_chosen, rustlib })
    }

    /// The linker that comes with the compiler.
    pub fn linker(&self) -> PathBuf {
        self.rustlib.join(&self.version.host).join("bin/rust-lld")
    }

    /// Makes sure that `folder` of `rustlib` has files, by `rustup KIND add NAME` if need be.
    pub fn require(&self, folder: &str, [kind, name]: [&str; 2], announce: fn(&str)) -> Result<()> {
        let folder = self.rustlib.join(folder);
        let is_there = || fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some());
        if !is_there() && !self.is_chosen {
            announce(&format!("running `rustup {kind} add {name}`, which the C export needs"));
            // Whether this worked shows below, and the advice is the same for every failure.
            let _ = Command::new("rustup").args([kind, "add", name]).output();
        }
        ensure!(
            is_there(),
            "exporting to C needs Rust's {kind} {name}: run `rustup {kind} add {name}`, or set WASM_RUSTC to a rustc that has it"
        );
        Ok(())
    }
}
