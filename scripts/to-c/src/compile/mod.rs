//! Compiles a program to wasm. Only this module touches files and processes.

mod advice;
mod rustc;
mod small_std;
mod targets;

use crate::wasm::ENTRY;
use anyhow::{Context, Result, bail};
use judge_toolchain::Store;
use rustc::WasmRustc;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use targets::Target;
pub use targets::{NoWideLibrary, UsizeBits};

/// What the compiler's messages call [`Request::rust`](crate::Request::rust).
pub const SOURCE_NAME: &str = "bundle.rs";

/// A compiler with all the libraries for one width of `usize`.
pub struct Toolchain {
    target: Target,
    small_std: PathBuf,
}

impl Toolchain {
    /// Gets the libraries from `cache`. If one must be fetched or takes long to build, `announce`
    /// is told first.
    pub fn prepare(bits: UsizeBits, cache: &Path, announce: fn(&str)) -> Result<Self> {
        // They are few, and building one again may need the network.
        let store = Store { folder: cache.into(), lifetime: Duration::MAX };
        let target = Target::prepare(WasmRustc::find()?, bits, &store, announce)?;
        Ok(Self { small_std: small_std::build(&target, &store)?, target })
    }

    /// Compiles a program against the small `std`, and gives the wasm.
    pub fn compile(&self, source: &str, edition: &str, opt_level: char) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let wasm = folder.path().join("bundle.wasm");
        let attempt = |allocator: &str| -> Result<(bool, String)> {
            // At the end, so that inner attributes stay first and line numbers stay true.
            let entry = format!(
                "const _: () = {{ {allocator} #[unsafe(no_mangle)] extern \"C\" fn {ENTRY}() {{ ::std::process::run_main(main) }} }};"
            );
            fs::write(folder.path().join(SOURCE_NAME), format!("{source}\n{entry}\n"))?;
            let mut std = OsString::from("--extern=std=");
            std.push(&self.small_std);
            let mut command = self.target.compiler(folder.path(), SOURCE_NAME, &wasm);
            command.arg(std).args(["--edition", edition, &format!("-Copt-level={opt_level}")]);
            let output = judge_toolchain::run(command.args(FLAGS).args(self.checks()))?;
            Ok((output.status.success(), String::from_utf8_lossy(&output.stderr).into_owned()))
        };

        let (mut is_built, mut diagnostics) = attempt(ALLOCATOR)?;
        // Only rustc can tell a program's own allocator from one under a `cfg` or in a comment.
        if !is_built && diagnostics.contains("global allocator") {
            (is_built, diagnostics) = attempt("")?;
        }
        let is_too_narrow =
            self.target.bits == UsizeBits::Checked32 && advice::needs_wide_usize(&diagnostics);
        if !is_built || is_too_narrow {
            bail!(advice::explain(&diagnostics, is_too_narrow));
        }
        Ok(fs::read(wasm)?)
    }

    fn checks(&self) -> &'static [&'static str] {
        match self.target.bits {
            UsizeBits::Wrapping64 => &["-Coverflow-checks=off"],
            // A product that is fine natively may not fit. The two lints find constants that do
            // not, which is better learnt now than on the judge.
            UsizeBits::Checked32 => &[
                "-Coverflow-checks=on",
                "--force-warn=overflowing-literals",
                "--force-warn=arithmetic-overflow",
            ],
        }
    }
}

const ALLOCATOR: &str =
    "#[global_allocator] static HEAP: ::std::alloc::System = ::std::alloc::System;";

const FLAGS: [&str; 6] = [
    "--crate-type=cdylib",
    "-Clto=fat",
    // The program's own lint levels do not count here.
    "--cap-lints=allow",
    // These two show which data each piece of code needs.
    "-Clink-arg=--emit-relocs",
    "-Clink-arg=--no-merge-data-segments",
    // The C has a stack of its own making, and without this one, addresses are short.
    "-Clink-arg=-zstack-size=16",
];
