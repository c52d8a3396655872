//! A problem package in Kattis's layout, which a loose file may lie in.

use super::comparison::Comparison;
use super::judges;
use super::manifest::{Host, Settings};
use super::pairs::is_source;
use itertools::Itertools;
use std::path::Path;
use walkdir::WalkDir;

/// The package around a folder such as its `submissions/accepted/`.
pub fn package_around(folder: &Path) -> Option<&Path> {
    let is_package = |it: &&Path| it.join("problem.yaml").exists() && it.join("data").is_dir();
    folder.ancestors().take(3).find(is_package)
}

/// Kattis is its judge. If it has a validator of one source file, that decides.
pub fn settings(package: &Path) -> Settings {
    let folders = ["output_validators", "output_validator"].map(|name| package.join(name));
    let files = folders.iter().flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());
    let validator = files.filter(|file| is_source(file)).exactly_one().ok();
    let hosts = judges::named("kattis").into_iter().map(Host::on).collect();
    Settings { compare: validator.map(Comparison::Checker), hosts, ..Settings::default() }
}
