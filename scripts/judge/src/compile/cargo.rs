//! Release builds by cargo, in folders that nothing but this tool builds in.

use super::cache::Cache;
use super::freshness::{Ledger, sources_listed_in};
use crate::problem::{Building, Workspace};
use crate::process::Executable;
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message};
use itertools::{Itertools, chain};
use judge_bundle::Program;
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use walkdir::WalkDir;

/// A cargo command to be run in `folder`.
pub fn command(folder: &Path) -> Command {
    let mut command = judge_toolchain::cargo();
    command.current_dir(folder);
    command
}

pub(super) struct Built {
    /// The keys are the targets' names. A target that does not compile is left out.
    pub executables: HashMap<String, Executable>,
    /// What cargo and the compiler said, in colour.
    pub messages: String,
}

/// The flags for rustc, beside those of a release build.
pub(super) fn flags_for(building: &Building) -> Vec<String> {
    let of_judge = building.judge.and_then(|judge| judge.rust()).map(|rust| rust.flags.clone());
    let debug =
        "-Coverflow-checks=on -Cdebug-assertions=on -Cdebuginfo=1 -Cstrip=none -Copt-level=1";
    let checks = if building.debug {
        Some(debug)
    } else {
        building.checks_overflow.then_some("-Coverflow-checks=on")
    };
    chain!(of_judge.unwrap_or_default(), checks.map(String::from)).collect()
}

/// A package that has been built with these flags, so that the bundler has nothing left to build.
pub(super) fn for_bundler(
    manifest: &Path,
    rust_flags: &[String],
    workspace: Option<&Workspace>,
) -> Result<Program> {
    let (folder, flags) = setting(&Cache::of(workspace)?, rust_flags);
    let variables = [("CARGO_TARGET_DIR", folder.into_os_string()), ("RUSTFLAGS", flags.into())];
    Ok(Program::load(manifest)?.with_build_variables(variables))
}

/// The folder and the `RUSTFLAGS` of a build. The flags hold for the libraries too, as they do in
/// a bundle, so each set has its own folder.
fn setting(cache: &Cache, rust_flags: &[String]) -> (PathBuf, String) {
    let own = std::env::var("RUSTFLAGS").unwrap_or_default();
    let flags = format!("{own} {} --check-cfg=cfg(ONLINE_JUDGE)", rust_flags.join(" "));
    (cache.target_folder(&flags), flags)
}

/// Builds what `selection` names.
pub(super) fn release(
    cache: &Cache,
    folder: &Path,
    selection: &[String],
    rust_flags: &[String],
) -> Result<Built> {
    let (target_folder, flags) = setting(cache, rust_flags);
    // Cargo's own lock ends with the build, before its results have been copied.
    let lock = File::create(target_folder.with_extension("lock"))?;
    lock.lock()?;

    let ledger = Ledger::open(&target_folder)?;
    let mut cargo = command(folder);
    cargo.args(["build", "--release", "--quiet", "--keep-going"]).args(selection);
    cargo.arg("--message-format=json-render-diagnostics").arg("--target-dir").arg(&target_folder);
    cargo.env("RUSTFLAGS", flags).stdin(Stdio::null()).arg("--color=always");
    let output = judge_toolchain::run(&mut cargo)?;
    let artifacts = Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    });
    let artifacts = artifacts.collect_vec();
    ledger.close(&target_folder, artifacts.iter().flat_map(local_sources).collect())?;

    let keep = |file: &Path| -> Result<Executable> {
        let key = (file, file.metadata()?.modified()?, file.metadata()?.len());
        let copy = |new: &Path| {
            fs::copy(file, new.join("main")).map(drop).context("cannot keep the executable")
        };
        Ok(Executable::new(cache.entry(key, copy)?.join("main")))
    };
    let executables = artifacts.into_iter().filter_map(|it| Some((it.target.name, it.executable?)));
    let executables = executables.map(|(name, file)| Ok((name, keep(file.as_ref())?)));
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    Ok(Built { executables: executables.collect::<Result<_>>()?, messages })
}

/// Cargo lists an executable's sources, its libraries' too. But a library may be built for an
/// executable that then fails to compile, so its folder is also listed.
fn local_sources(artifact: &Artifact) -> Vec<PathBuf> {
    let listed = artifact.executable.iter().map(|file| format!("{file}.d"));
    let is_local_library =
        artifact.target.is_lib() && artifact.package_id.repr.starts_with("path+");
    let folder = artifact.target.src_path.parent().filter(|_| is_local_library && !artifact.fresh);
    let beside = folder.into_iter().flat_map(|folder| WalkDir::new(folder).max_depth(3)).flatten();
    let modules = beside.map(|entry| entry.into_path());
    let modules = modules.filter(|file| file.extension() == Some("rs".as_ref()));
    chain!(listed.flat_map(|list| sources_listed_in(list.as_ref())), modules).collect()
}
