//! The tool as cargo's `RUSTC_WRAPPER`, which lets all packages and judges share built dependencies.
//!
//! `RUSTFLAGS` would build every crate again for a judge that sets `ONLINE_JUDGE`. And cargo knows a
//! workspace's crate by its name and its path within, so it would take one workspace's for another's.
//! So each crate's dep-info gains the variables that matter to it, and cargo rebuilds it when they change.

use super::freshness::{self, sources_listed_in};
use super::overlay;
use crate::common::files;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub(super) const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
/// This variable tells workspaces apart.
const ROOT: &str = "BFS_JUDGE_ROOT";
/// This variable is `true` if the judge sets `ONLINE_JUDGE`.
const IS_ONLINE: &str = "BFS_JUDGE_IS_ONLINE";
/// This variable names the folder for the stamps of [`freshness`].
const STAMPS: &str = "BFS_JUDGE_STAMPS";

pub(super) fn install(cargo: &mut Command, root: &Path, is_online: bool, stamps: &Path) {
    cargo.env("RUSTC_WRAPPER", &*crate::process::TOOL).env(STAMPS, stamps);
    cargo.env(ROOT, files::digest(root)).env(IS_ONLINE, is_online.to_string());
}

/// Whether cargo has started this process in rustc's place.
pub fn is_called() -> bool {
    env::var_os(ROOT).is_some()
}

/// Runs rustc, and tells whether it succeeded. Of two editions, the later argument wins.
pub fn run() -> Result<bool> {
    let mut arguments = env::args_os().skip(1).collect_vec();
    let is_edition = |it: &OsString| it.as_encoded_bytes().starts_with(b"--edition=");
    if let Some((stated, _)) = arguments.iter().positions(is_edition).collect_tuple() {
        arguments.remove(stated);
    }
    let list = dep_info(&arguments);
    if list.is_some() && env::var(IS_ONLINE)? == "true" {
        arguments.push(format!("--cfg={ONLINE_JUDGE}").into());
    }
    // Messages and stack traces name the user's files, and not an overlay's links to them.
    if let Some(top) = env::current_dir()?.ancestors().find(|it| it.ends_with(overlay::TOP)) {
        arguments.push(format!("--remap-path-prefix={}=/", top.display()).into());
    }
    let has_succeeded = Command::new(&arguments[0]).args(&arguments[1..]).status()?.success();
    if let Some(list) = list.filter(|it| has_succeeded && it.exists()) {
        // Cargo caps the lints of what it has downloaded, which never changes.
        record(&list, !arguments.contains(&"--cap-lints".into()))?;
    }
    Ok(has_succeeded)
}

fn record(list: &Path, may_change: bool) -> Result<()> {
    let (mut text, sources) = (files::read_text(list)?, sources_listed_in(list));
    if may_change {
        let (stamps, here) = (PathBuf::from(env::var(STAMPS)?), env::current_dir()?);
        let outputs = text.lines().filter_map(|rule| Some(rule.split_once(": ")?.0.into()));
        let outputs = outputs.filter(|it: &PathBuf| it.parent() == list.parent()).collect();
        freshness::stamp(&stamps, sources.iter().map(|it| here.join(it)).collect(), outputs)?;
        // Without the log of its last run, a build script is run again.
        let log = PathBuf::from(env::var("OUT_DIR").unwrap_or_default()).with_file_name("output");
        if let (true, Ok(said)) =
            (log.starts_with(stamps.with_file_name("")), files::read_text(&log))
        {
            let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
            let inputs = said.lines().filter_map(|it| it.split_once(":rerun-if-changed="));
            freshness::stamp(&stamps, inputs.map(|it| package.join(it.1)).collect(), vec![log])?;
        }
    }
    let asks = |file| fs::read_to_string(file).is_ok_and(|text| text.contains(ONLINE_JUDGE));
    // Cargo names a workspace's sources from its root, and any others by their whole paths.
    let is_within = sources.iter().any(|file| file.is_relative());
    for (variable, matters) in [(ROOT, is_within), (IS_ONLINE, sources.iter().any(asks))] {
        if matters {
            text += &format!("\n# env-dep:{variable}={}\n", env::var(variable)?);
        }
    }
    Ok(fs::write(list, text)?)
}

/// The file in which rustc lists what it has read. A call that only asks something has none.
fn dep_info(arguments: &[OsString]) -> Option<PathBuf> {
    let words = || arguments.iter().filter_map(|it| it.to_str());
    let after = |flag| words().skip_while(|&word| word != flag).nth(1);
    let hash = words().find_map(|word| word.strip_prefix("extra-filename=")).unwrap_or_default();
    Some(format!("{}/{}{hash}.d", after("--out-dir")?, after("--crate-name")?).into())
}
