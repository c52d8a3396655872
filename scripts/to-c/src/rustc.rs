//! Runs rustc for the wasm target.

use crate::{advice, wasm::ENTRY};
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";

/// A compiler that has the wasm target.
pub struct Rustc {
    program: OsString,
    /// Its version and where its libraries are: what compiled code is only valid for.
    pub identity: String,
}

impl Rustc {
    /// Finds the compiler, and has rustup add the target if it is missing.
    pub fn find() -> Result<Self> {
        let chosen = env::var_os("WASM_RUSTC").filter(|name| !name.is_empty());
        let program = chosen.clone().unwrap_or_else(judge_bundle::rustc_program);
        let mut rustc = Self { program, identity: String::new() };
        let libraries = rustc.ask(&["--print", "target-libdir", "--target", TARGET])?;
        let has_target =
            || fs::read_dir(libraries.trim_end()).is_ok_and(|mut files| files.next().is_some());
        if !has_target() && chosen.is_none() {
            // Whether this worked shows below, and the advice is the same for every failure.
            let _ = Command::new("rustup").args(["target", "add", TARGET]).output();
        }
        ensure!(
            has_target(),
            "exporting to C needs Rust's wasm target: run `rustup target add {TARGET}`, or set WASM_RUSTC to a rustc that has it"
        );
        rustc.identity = rustc.ask(&["-vV"])? + &libraries;
        Ok(rustc)
    }

    /// Compiles the small `std`, whose root is `lib.rs` in `folder`.
    pub fn compile_std(&self, folder: &Path, rlib: &Path) -> Result<()> {
        let mut command = self.compiler(folder, "lib.rs", rlib);
        command.args([
            "--edition=2024",
            "--crate-type=rlib",
            "--crate-name=small_std",
            "-Copt-level=s",
        ]);
        let output = self.run(&mut command)?;
        ensure!(
            output.status.success(),
            "this rustc cannot build the small `std` for the C export; try `rustup update`\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        Ok(())
    }

    /// Compiles a program against the small `std`, and gives the wasm.
    pub fn compile_program(
        &self,
        source: &str,
        edition: &str,
        small_std: &Path,
        opt_level: char,
    ) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        // At the end, so that inner attributes stay first and line numbers stay true.
        let entry = format!(
            "const _: () = {{ #[unsafe(no_mangle)] extern \"C\" fn {ENTRY}() {{ ::std::process::run_main(main) }} }};"
        );
        fs::write(folder.path().join("bundle.rs"), format!("{source}\n{entry}\n"))?;

        let wasm = folder.path().join("bundle.wasm");
        let mut std = OsString::from("--extern=std=");
        std.push(small_std);
        let mut command = self.compiler(folder.path(), "bundle.rs", &wasm);
        command.arg(std).args(["--edition", edition]).arg(format!("-Copt-level={opt_level}")).args(
            [
                "--crate-type=cdylib",
                "-Clto=fat",
                // The program's own lint levels do not count here. These two lints find constants
                // that do not fit a 32-bit `usize`, which is better learnt now than on the judge.
                "--cap-lints=allow",
                "--force-warn=overflowing-literals",
                "--force-warn=arithmetic-overflow",
                // With a 32-bit `usize`, a product that is fine natively may not fit.
                "-Coverflow-checks=on",
                // These two show which data each piece of code needs.
                "-Clink-arg=--emit-relocs",
                "-Clink-arg=--no-merge-data-segments",
                // The C has a stack of its own making, and without this one, addresses are short.
                "-Clink-arg=-zstack-size=16",
            ],
        );
        let output = self.run(&mut command)?;
        let diagnostics = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() || advice::needs_wide_usize(&diagnostics) {
            bail!(advice::explain(&diagnostics));
        }
        Ok(fs::read(wasm)?)
    }

    /// The folder is not made the current one, since that could make rustup pick another toolchain.
    fn compiler(&self, folder: &Path, root: &str, output: &Path) -> Command {
        let mut hide_folder = OsString::from("--remap-path-prefix=");
        hide_folder.extend([folder.as_os_str(), "=".as_ref()]);
        let mut command = Command::new(&self.program);
        command.arg(folder.join(root)).arg("-o").arg(output).arg(hide_folder);
        command.args(["--target", TARGET, "-Cpanic=abort", "-Ccodegen-units=1"]);
        command.args(["--error-format=short", "--color=never"]);
        command
    }

    fn run(&self, command: &mut Command) -> Result<Output> {
        command.output().with_context(|| format!("cannot run `{}`", self.program.display()))
    }

    fn ask(&self, arguments: &[&str]) -> Result<String> {
        let output = self.run(Command::new(&self.program).args(arguments))?;
        ensure!(
            output.status.success(),
            "`{}` failed: {}",
            self.program.display(),
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
