//! The two wasm targets, and where each gets `core` and `alloc`.

use super::rustc::WasmRustc;
use anyhow::{Context, Result};
use cargo_metadata::Message;
use judge_toolchain::{Rustc, Store, succeed};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

/// How wide `usize` and `isize` are in the C file, and what an overflow does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum UsizeBits {
    /// As in a native release build.
    #[default]
    Wrapping64,
    /// An overflow of any integer type ends the program, so that a `usize` which needed more bits
    /// seldom gives a wrong answer. It needs no slow first build, and data takes less memory.
    Checked32,
}

impl UsizeBits {
    fn triple(self) -> &'static str {
        match self {
            Self::Wrapping64 => "wasm64-unknown-unknown",
            Self::Checked32 => "wasm32-unknown-unknown",
        }
    }
}

/// The error of an export that might succeed with [`UsizeBits::Checked32`].
#[derive(Debug)]
pub struct NoWideLibrary;

impl fmt::Display for NoWideLibrary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("there is no library for a 64-bit `usize`")
    }
}

/// A compiler that has `core` and `alloc` for one target.
pub struct Target {
    pub wasm_rustc: WasmRustc,
    pub bits: UsizeBits,
    /// Where they are, if not with the compiler.
    sysroot: Option<PathBuf>,
}

impl Target {
    /// rustup has the 32-bit libraries. The 64-bit ones are built from their source, once.
    pub fn prepare(
        wasm_rustc: WasmRustc,
        bits: UsizeBits,
        store: &Store,
        announce: fn(&str),
    ) -> Result<Self> {
        let triple = bits.triple();
        if bits == UsizeBits::Checked32 {
            wasm_rustc.require(&format!("{triple}/lib"), ["target", triple], announce)?;
            return Ok(Self { wasm_rustc, bits, sysroot: None });
        }
        let sysroot = store.entry((triple, &wasm_rustc.version), |sysroot| {
            wasm_rustc.require("src/rust/library/core", ["component", "rust-src"], announce)?;
            announce(
                "building Rust's library for a 64-bit `usize` in C: once, in about half a minute",
            );
            build_libraries(&wasm_rustc.rustc, triple, sysroot)
                .context("building it failed, and needs the network once, for a few small crates")
        });
        let sysroot = sysroot.context(NoWideLibrary)?;
        Ok(Self { wasm_rustc, bits, sysroot: Some(sysroot) })
    }

    /// A command that compiles the file `root` of `folder`. The folder is not made the current one,
    /// since that could make rustup pick another toolchain.
    pub fn compiler(&self, folder: &Path, root: &str, output: &Path) -> Command {
        let joined =
            |parts: &[&Path]| parts.iter().map(|part| part.as_os_str()).collect::<OsString>();
        let mut command = self.wasm_rustc.rustc.command();
        command.arg(folder.join(root)).arg("-o").arg(output);
        command.arg(joined(&["--remap-path-prefix=".as_ref(), folder, "=".as_ref()]));
        command.args(["--target", self.bits.triple(), "-Cpanic=abort", "-Ccodegen-units=1"]);
        command.args(["--error-format=short", "--color=never"]);
        if let Some(sysroot) = &self.sysroot {
            // rustc would look for the linker in this sysroot.
            let linker = joined(&["-Clinker=".as_ref(), &self.wasm_rustc.linker()]);
            command.arg("--sysroot").arg(sysroot).arg(linker);
        }
        command
    }
}

/// Has cargo build the libraries for an empty crate, and lays them out as a sysroot.
fn build_libraries(rustc: &Rustc, triple: &str, sysroot: &Path) -> Result<()> {
    let work = tempfile::tempdir_in(sysroot)?;
    let work = work.path();
    let manifest = work.join("Cargo.toml");
    let package =
        "[package]\nname = 'empty'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n";
    fs::write(&manifest, package)?;
    fs::write(work.join("lib.rs"), "#![no_std]\n")?;

    let mut cargo = judge_toolchain::cargo();
    cargo.args(["build", "--quiet", "--release", "-Zbuild-std=core,alloc", "--target", triple]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(work.join("target"));
    // The first unlocks `-Z` on a stable toolchain. The last outranks any flags that the user has set.
    cargo.env("RUSTC_BOOTSTRAP", "1").env("RUSTC", &rustc.program);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes");
    let messages = succeed(&mut cargo)?;

    let libraries = sysroot.join("lib/rustlib").join(triple).join("lib");
    fs::create_dir_all(&libraries)?;
    for message in Message::parse_stream(messages.as_bytes()) {
        let Message::CompilerArtifact(artifact) = message? else {
            continue;
        };
        // A newer cargo leaves a library's metadata out of its `.rlib`, and only in the `.rmeta`.
        for file in &artifact.filenames {
            fs::copy(file, libraries.join(file.file_name().context("a library has no name")?))?;
        }
    }
    Ok(())
}
