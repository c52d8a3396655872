//! The tool as cargo's `RUSTC_WRAPPER`, which lets all packages and judges share built dependencies.
//!
//! `RUSTFLAGS` would build every crate again for a judge that sets `ONLINE_JUDGE`. And cargo knows a
//! workspace's crate by its name and its path within, so it would take one workspace's for another's.
//! So each crate's dep-info gains the variables that matter to it, and cargo rebuilds it when they change.

use super::freshness::sources_listed_in;
use crate::common::files;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

pub(super) const ONLINE_JUDGE: &str = "ONLINE_JUDGE";
/// This variable tells workspaces apart.
const ROOT: &str = "BFS_JUDGE_ROOT";
/// This variable is `true` if the judge sets `ONLINE_JUDGE`.
const IS_ONLINE: &str = "BFS_JUDGE_IS_ONLINE";

pub(super) fn install(cargo: &mut Command, root: &Path, is_online: bool) {
    cargo.env("RUSTC_WRAPPER", &*crate::process::TOOL);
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
    let has_succeeded = Command::new(arguments.remove(0)).args(arguments).status()?.success();
    let Some(list) = list.filter(|it| has_succeeded && Path::new(it).exists()) else {
        return Ok(has_succeeded);
    };
    let sources = sources_listed_in(list.as_ref());
    let asks = |file| fs::read_to_string(file).is_ok_and(|text| text.contains(ONLINE_JUDGE));
    // Cargo names a workspace's sources from its root, and any others by their whole paths.
    let is_within = sources.iter().any(|file| file.is_relative());
    let mut list = fs::File::options().append(true).open(list)?;
    for (variable, matters) in [(ROOT, is_within), (IS_ONLINE, sources.iter().any(asks))] {
        if matters {
            writeln!(list, "\n# env-dep:{variable}={}", env::var(variable)?)?;
        }
    }
    Ok(true)
}

/// The file in which rustc lists what it has read. A call that only asks something has none.
fn dep_info(arguments: &[OsString]) -> Option<String> {
    let words = || arguments.iter().filter_map(|it| it.to_str());
    let after = |flag| words().skip_while(|&word| word != flag).nth(1);
    let hash = words().find_map(|word| word.strip_prefix("extra-filename=")).unwrap_or_default();
    Some(format!("{}/{}{hash}.d", after("--out-dir")?, after("--crate-name")?))
}
