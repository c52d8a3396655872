//! Release builds by cargo, in folders that nothing but this tool builds in.

use super::cache::Cache;
use super::freshness;
use super::wrapper::{self, ONLINE_JUDGE};
use crate::common::locale::either;
use crate::problem::Building;
use crate::process::Executable;
use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;
use itertools::{Itertools, chain};
use judge_bundle::{CargoBuild, Program};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

/// A judge sees no `[profile]`, so these settings are put back to cargo's own.
const PROFILE: [&str; 4] = ["opt-level=3", "lto=false", "codegen-units=16", "panic='unwind'"];
const CHECKS_OFF: &str = "-Coverflow-checks=off -Cdebug-assertions=off";
const STAMPS: &str = "stamps";
/// The words that begin cargo's lines of progress.
const PROGRESS: [&str; 3] = ["Updating ", "Downloaded ", "Compiling "];

/// A cargo command to be run in `folder`.
pub fn command(folder: &Path) -> Command {
    let mut command = judge_toolchain::cargo();
    command.current_dir(folder);
    command
}

/// A binary or an example of a package, and how it is to be built.
#[derive(Clone, Default, Eq, Hash, PartialEq)]
pub(super) struct Target {
    pub manifest: PathBuf,
    /// The folder of its workspace.
    pub root: PathBuf,
    /// The package, as `--package` takes it.
    pub package: String,
    pub name: String,
    pub is_example: bool,
    pub edition: String,
    /// Whether that edition is another than its manifest states.
    pub is_ported: bool,
    /// The flags for cargo that choose its features.
    pub features: Vec<String>,
    /// The flags for rustc, beside those of a release build.
    pub flags: Vec<String>,
    pub shows_progress: bool,
}

#[derive(Clone)]
pub(super) struct Built {
    pub target: Target,
    pub executable: Executable,
    /// All that cargo printed as JSON.
    messages: Arc<str>,
}

/// The error has what the compiler or cargo said.
pub(super) type Outcome = Result<Built, String>;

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

impl Target {
    pub fn ported_to(&self, edition: &str) -> Self {
        Target { edition: edition.into(), is_ported: true, ..self.clone() }
    }

    pub fn build(&self, cache: &Cache) -> Result<Outcome> {
        Ok(build_together(cache, std::slice::from_ref(self))?.remove(0))
    }
}

impl Built {
    pub fn for_bundler(&self) -> Result<Program> {
        let Target { manifest, package, name, is_example, edition, features, .. } = &self.target;
        let (is_example, messages) = (*is_example, &*self.messages);
        Program::of_build(
            manifest,
            &CargoBuild { package, name, is_example, edition, features, messages },
        )
    }
}

/// Builds targets that differ in nothing but their packages and names, and gives an outcome for each.
/// It shows the warnings about their own code, and none about their libraries.
pub(super) fn build_together(cache: &Cache, targets: &[Target]) -> Result<Vec<Outcome>> {
    let (mut cargo, target_folder) = call(cache, targets);
    // Cargo's own lock ends with the build, before its results have been copied.
    let lock = File::create(target_folder.with_extension("lock"))?;
    lock.lock()?;

    freshness::remove_stale_outputs(&target_folder.join(STAMPS));
    let (messages, complaints) = run(&mut cargo, &targets[0])?;
    let (mut artifacts, mut diagnostics) = (Vec::new(), Vec::new());
    for message in Message::parse_stream(messages.as_bytes()).flatten() {
        match message {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::CompilerMessage(said) => diagnostics.push(said),
            _ => {}
        }
    }

    let outcome = |target: &Target| {
        let is_it = |it: &cargo_metadata::Target| {
            it.name == target.name && (it.is_bin() || it.is_example())
        };
        let said = |with_errors: bool| {
            let shown = diagnostics.iter().filter(|it| {
                is_it(&it.target) || with_errors && it.message.level == DiagnosticLevel::Error
            });
            shown.flat_map(|it| it.message.rendered.as_deref()).collect::<String>()
        };
        let artifact = artifacts.iter().find(|it| is_it(&it.target));
        let Some(file) = artifact.and_then(|it| it.executable.as_deref()) else {
            let said = Some(said(true)).filter(|it| !it.is_empty()).unwrap_or(complaints.clone());
            return Ok(Err(strip_str(said.trim_end()).to_string()));
        };
        let key = (file, file.metadata()?.modified()?, file.metadata()?.len());
        let copy = |new: &Path| {
            let copied = fs::copy(file, new.join("main")).map(drop);
            copied.context(either("cannot keep the executable", "无法保存可执行文件"))
        };
        let executable = Executable::new(cache.entry(key, copy)?.join("main"));
        anstream::eprint!("{}", said(false));
        Ok(Ok(Built { target: target.clone(), executable, messages: messages.clone() }))
    };
    targets.iter().map(outcome).collect()
}

/// The call of cargo, and the folder that it builds in.
fn call(cache: &Cache, targets: &[Target]) -> (Command, PathBuf) {
    let Target { manifest, root, edition, is_ported, features, flags, .. } = &targets[0];
    let (flags, online) = (flags.join(" "), format!("--cfg {ONLINE_JUDGE}"));
    let (own, rest) = (std::env::var("RUSTFLAGS").unwrap_or_default(), flags.replace(&online, ""));
    // These hold for the libraries too, as they do in a bundle, so each set has its own folder.
    let rust_flags = format!("{CHECKS_OFF} {own} {} --check-cfg=cfg({ONLINE_JUDGE})", rest.trim());
    let folder = cache.target_folder(&rust_flags);

    let mut cargo = judge_toolchain::cargo_for(&manifest.with_file_name(""));
    wrapper::install(&mut cargo, root, flags.contains(&online), &folder.join(STAMPS));
    cargo.env("RUSTFLAGS", rust_flags);
    cargo.args(PROFILE.map(|setting| format!("--config=profile.release.{setting}")));
    cargo.args([if *is_ported { "rustc" } else { "build" }, "--release", "--keep-going"]);
    cargo.args(["--message-format=json-diagnostic-rendered-ansi", "--color=always"]);
    cargo.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(&folder).args(features);
    let selection = targets.iter().flat_map(|Target { package, name, is_example, .. }| {
        let kind = if *is_example { "example" } else { "bin" };
        [format!("--package={package}"), format!("--{kind}={name}")]
    });
    // The configuration may name a platform whose programs do not run here.
    let texts =
        judge_toolchain::cargo_configurations(root).into_iter().flat_map(fs::read_to_string);
    let mut tables = texts.flat_map(|text| text.parse::<toml::Table>());
    let names_one = tables.any(|it| it.get("build").is_some_and(|it| it.get("target").is_some()));
    cargo.args(selection.unique()).args(names_one.then_some("--target=host-tuple"));
    if *is_ported {
        // The export allows that lint too.
        cargo.args(["--", &format!("--edition={edition}"), "--allow=static_mut_refs"]);
    }
    (cargo, folder)
}

/// Returns what cargo printed on stdout, and on stderr beside its progress.
fn run(cargo: &mut Command, target: &Target) -> Result<(Arc<str>, String)> {
    let (mut stdout, mut complaints) = (tempfile::tempfile()?, String::new());
    cargo.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let missing = either("cannot run cargo; is it installed?", "无法运行 cargo；它安装了吗？");
    let mut cargo = cargo.spawn().context(missing)?;
    // The package itself is compiled after every save, which is no news.
    let own = ["Compiling", &target.package.replace('@', " v")].join(" ");
    for line in BufReader::new(cargo.stderr.take().expect("it is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let plain = strip_str(&line).to_string();
        if !PROGRESS.iter().any(|word| plain.trim_start().starts_with(word)) {
            complaints += &(line + "\n");
        } else if target.shows_progress && !plain.contains(&own) {
            anstream::eprintln!("{line}");
        }
    }
    cargo.wait()?;
    stdout.rewind()?;
    Ok((io::read_to_string(stdout)?.into(), complaints))
}
