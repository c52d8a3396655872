//! Finds the compiler, asks it about itself, and has rustup add what it lacks.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

/// The compiler for the C export.
pub struct Rustc {
    pub program: OsString,
    /// Whether the user chose it through `WASM_RUSTC`, in which case it is not rustup's to change.
    is_chosen: bool,
    /// The folder of its targets, its source and its linker.
    pub rustlib: PathBuf,
    /// What `rustc -vV` says.
    pub version: String,
}

impl Rustc {
    /// The compiler that `WASM_RUSTC` names, or else the usual one.
    pub fn find() -> Result<Self> {
        let chosen = env::var_os("WASM_RUSTC").filter(|name| !name.is_empty());
        let is_chosen = chosen.is_some();
        let program = chosen.unwrap_or_else(judge_bundle::rustc_program);
        let ask = |question| succeed(Command::new(&program).arg(question));
        let rustlib = Path::new(ask("--print=sysroot")?.trim_end()).join("lib/rustlib");
        Ok(Self { version: ask("-vV")?, program, is_chosen, rustlib })
    }

    /// The linker that comes with the compiler.
    pub fn linker(&self) -> PathBuf {
        let host = self.version.lines().find_map(|line| line.strip_prefix("host: "));
        self.rustlib.join(host.unwrap_or_default()).join("bin/rust-lld")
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

/// Runs a command to its end.
pub fn run(command: &mut Command) -> Result<Output> {
    command.output().with_context(|| format!("cannot run `{}`", command.get_program().display()))
}

/// Runs a command that must succeed, and gives what it printed.
pub fn succeed(command: &mut Command) -> Result<String> {
    const MOST_LINES: usize = 8;
    let output = run(command)?;
    let said = String::from_utf8_lossy(&output.stderr);
    let errors = said.lines().take(MOST_LINES).map(|line| format!("\n  {line}"));
    ensure!(
        output.status.success(),
        "`{}` failed:{}",
        command.get_program().display(),
        errors.collect::<String>()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
