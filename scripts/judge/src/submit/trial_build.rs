//! The file to submit, compiled alone in an empty folder with nothing but the judge's flags and crates.

use crate::common::files;
use crate::compile::{Cache, Package, c, crates};
use crate::problem::judges::{ExportLanguage, Judge, Rust};
use crate::problem::{Language, Workspace};
use crate::process::Executable;
use anyhow::{Result, anyhow};
use judge_bundle::Bundle;
use judge_toolchain::{Rustc, succeed};
use std::path::Path;
use tempfile::TempDir;

pub struct TrialBuild {
    pub executable: Executable,
    _folder: TempDir,
}

/// The key is equal for judges that would compile a file in the same way.
pub type Key = String;

pub fn key(judge: &Judge, source: &str) -> Key {
    match &judge.language {
        ExportLanguage::Rust(Rust { editions, flags, crates, .. }) => {
            files::digest((source, editions, flags, crates.to_string()))
        }
        ExportLanguage::C(language) => files::digest((source, &language.flags, language.as_cpp)),
    }
}

impl TrialBuild {
    /// `source` is the text of `bundle`, or the C that was made of it.
    pub fn of(
        source: &str,
        bundle: &Bundle,
        judge: &Judge,
        workspace: Option<&Workspace>,
    ) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("main").with_extension(judge.extension());
        let output = folder.path().join("main");
        files::generate(&file, source)?;
        let executable = match &judge.language {
            ExportLanguage::C(language) => {
                let mut compiler =
                    c::command(if language.as_cpp { Language::Cpp } else { Language::C });
                compiler.args(&language.flags).args(["-w", "-DONLINE_JUDGE", "-o"]).arg(&output);
                succeed(compiler.arg(&file).arg("-lm")).map(|_| Executable::new(output))
            }
            ExportLanguage::Rust(rust) => in_rust(&file, bundle.editions(), rust, workspace)
                .map_err(|error| {
                    anyhow!(bundle.trace(&format!("{error:#}"), Package::OWN_FILE, source))
                }),
        };
        let executable = executable.map_err(|error| error.context("the file does not compile"))?;
        Ok(TrialBuild { executable, _folder: folder })
    }
}

fn in_rust(
    file: &Path,
    editions: &[String],
    rust: &Rust,
    workspace: Option<&Workspace>,
) -> Result<Executable> {
    let used = crates::used(rust.crates.clone(), &crates::names_in(file));
    if !used.is_empty() {
        let (cache, edition, flags) = (&Cache::of(workspace)?, &editions[0], &rust.flags);
        return Package { cache, edition, dependencies: used, flags }.build(&files::read(file)?);
    }
    for (index, edition) in editions.iter().enumerate() {
        let mut rustc = Rustc::usual().command();
        rustc
            .current_dir(file.with_file_name(""))
            .args(["-O", "--edition", edition])
            .args(&rust.flags);
        rustc.arg(if index == 0 { "--emit=link" } else { "--emit=metadata" });
        succeed(rustc.arg(Package::OWN_FILE))?;
    }
    Ok(Executable::new(file.with_extension("")))
}
