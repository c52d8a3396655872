//! Runs compilers, and caches what they build. The judge tool and both exporters share this.

mod store;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

pub use store::{Store, digest};

/// The program that a variable names, if it is set and not empty.
pub fn named_by(variable: &str) -> Option<OsString> {
    env::var_os(variable).filter(|name| !name.is_empty())
}

/// The cargo that started this program, or else the one on the path.
pub fn cargo() -> Command {
    command(&named_by("CARGO").unwrap_or("cargo".into()))
}

/// Cargo with the configuration that it would have in `folder`, but not that folder's toolchain.
pub fn cargo_for(folder: &Path) -> Command {
    let mut cargo = cargo();
    for file in cargo_configurations(folder) {
        cargo.arg("--config").arg(file);
    }
    cargo
}

/// The files that configure cargo in `folder`, the nearest last. The one that it reads in every
/// folder is left out.
pub fn cargo_configurations(folder: &Path) -> Vec<PathBuf> {
    let home = named_by("CARGO_HOME").map(PathBuf::from);
    let home = home.or(env::home_dir().map(|it| it.join(".cargo")));
    let home = home.and_then(|it| it.canonicalize().ok());
    let folders = folder.ancestors().flat_map(|it| it.join(".cargo").canonicalize());
    let mut files = Vec::new();
    for folder in folders.filter(|it| Some(it) != home.as_ref()) {
        let file = ["config", "config.toml"].map(|name| folder.join(name));
        files.extend(file.into_iter().find(|it| it.is_file() && !files.contains(it)));
    }
    files.reverse();
    files
}

/// rustup picks a toolchain by the current folder. Away from the user's, every call gets the same.
fn command(program: &OsString) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/");
    command
}

/// A Rust compiler.
pub struct Rustc {
    pub program: OsString,
}

impl Rustc {
    /// The one that cargo uses: `RUSTC`, or else `rustc` on the path.
    pub fn usual() -> Self {
        Rustc { program: named_by("RUSTC").unwrap_or("rustc".into()) }
    }

    pub fn command(&self) -> Command {
        command(&self.program)
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        Ok(succeed(self.command().arg("--print=sysroot"))?.trim_end().into())
    }

    pub fn version(&self) -> Result<Version> {
        let text = succeed(self.command().arg("-vV"))?;
        let field = |key: &str| {
            let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
            value.map(str::to_owned).with_context(|| format!("`rustc -vV` names no {key}"))
        };
        Ok(Version { release: field("release")?, host: field("host")?, text })
    }
}

/// What `rustc -vV` says.
#[derive(Hash)]
pub struct Version {
    /// As in `1.95.0`.
    pub release: String,
    /// As in `x86_64-unknown-linux-gnu`.
    pub host: String,
    /// All of it, which tells two builds of one release apart.
    text: String,
}

/// Runs a command to its end.
pub fn run(command: &mut Command) -> Result<Output> {
    let name = command.get_program().to_owned();
    command.output().with_context(|| format!("cannot run {}; is it installed?", name.display()))
}

/// Runs a command that must succeed, and gives what it printed. Its complaints become the error.
pub fn succeed(command: &mut Command) -> Result<String> {
    const MOST_LINES: usize = 20;
    let output = run(command)?;
    let said = String::from_utf8_lossy(&output.stderr);
    let lines = said.lines().take(MOST_LINES).map(|line| format!("\n  {line}"));
    let name = command.get_program().display();
    ensure!(output.status.success(), "{name} failed:{}", lines.collect::<String>());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
