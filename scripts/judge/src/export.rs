//! A solution as the one file that a judge takes, and that file compiled as the judge would.

use crate::judges::{Judge, Language, Rust};
use crate::runner::Program;
use crate::scratch::Scratch;
use crate::subject::Subject;
use crate::{build, files, style, workspace};
use anyhow::Result;
use std::path::Path;
use std::process::Command;

/// A C file aims at this size even where more is allowed, because those limits are not certain.
const SAFE_C_SIZE: usize = 40_000;

/// The file to submit.
pub fn source(subject: &Subject, program: &judge_bundle::Program, judge: &Judge) -> Result<String> {
    let bundle = |rust: &Rust, minify| {
        let provided = rust.crates.keys().cloned().collect();
        program.bundle(&judge_bundle::Options { provided, editions: rust.editions.clone(), minify })
    };
    match &judge.language {
        Language::Rust(rust) if rust.bars_obfuscation => {
            let readable = bundle(rust, false)?;
            if readable.len() <= judge.source_limit {
                return Ok(readable);
            }
            style::warn(format!(
                "third-party code is minified, or the file would not fit; \
                 {} bars obfuscated code in contests",
                judge.name
            ));
            bundle(rust, true)
        }
        Language::Rust(rust) => bundle(rust, true),
        Language::C(_) => {
            let edition = program.edition().max("2021");
            let rust = Rust { editions: vec![edition.to_string()], ..Rust::default() };
            let origin = subject.source.strip_prefix(subject.base()).unwrap_or(&subject.source);
            judge_to_c::export(&judge_to_c::Request {
                rust: &bundle(&rust, true)?,
                edition,
                origin: &origin.to_string_lossy(),
                memory_limit_mb: subject.settings.limits(Some(judge)).memory_mb,
                size_goal: judge.source_limit.min(SAFE_C_SIZE),
                files: file_name(subject, judge),
                cache: &workspace::cache(subject.workspace.as_ref())?.join("small-std"),
            })
        }
    }
}

/// The NAME of `NAME.in` and `NAME.out`, on a judge that uses files.
pub fn file_name<'a>(subject: &'a Subject, judge: &Judge) -> Option<&'a str> {
    let stated = subject.settings.host(judge).and_then(|host| host.files.as_deref());
    judge.uses_files.then(|| stated.unwrap_or(&subject.name))
}

/// Compiles the file alone in an empty folder, with the judge's flags and nothing but its crates.
pub fn compile(subject: &Subject, source: &str, judge: &Judge, folder: &Path) -> Result<Program> {
    let file = folder.join("main").with_extension(judge.extension());
    let executable = folder.join("main");
    files::generate(&file, source)?;
    let mut program = match &judge.language {
        Language::C(c) => build::c(&file, &c.flags, &executable)?,
        Language::Rust(rust) if rust.crates.is_empty() => {
            for (index, edition) in rust.editions.iter().enumerate() {
                let mut rustc = Command::new(judge_bundle::rustc_program());
                rustc.current_dir(folder).args(["-O", "--edition", edition]).args(&rust.flags);
                rustc.arg(if index == 0 { "--emit=link" } else { "--emit=metadata" });
                build::compile(rustc.arg("main.rs"))?;
            }
            Program::new(executable)
        }
        Language::Rust(rust) => {
            // At a path that stays the same, so that cargo does not keep a build for every call.
            let workspace = subject.workspace.as_ref();
            let name = files::digest((&subject.source, &judge.name)) + ".rs";
            let file = workspace::cache(workspace)?.join("bundles").join(name);
            files::generate(&file, source)?;
            Scratch::new(&file, &rust.editions[0], rust.crates.clone(), workspace)?.build()?
        }
    };
    program.files = file_name(subject, judge).map(str::to_string);
    Ok(program)
}
