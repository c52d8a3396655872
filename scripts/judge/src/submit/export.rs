//! A solution as the one file that a judge takes, and that file compiled as the judge would.

use crate::common::files;
use crate::common::messages::{announce, warn};
use crate::compile::{Cache, Package, c};
use crate::problem::judges::{Judge, Language, Rust};
use crate::problem::{Conditions, Target};
use crate::process::Executable;
use anyhow::{Context, Result};
use judge_to_c::UsizeBits;
use std::path::Path;
use std::process::Command;

/// A C file aims at this size even where more is allowed, because those limits are not certain.
const SAFE_C_SIZE: usize = 40_000;

/// One target on its way to one judge.
pub struct Submission<'a> {
    pub target: &'a Target,
    pub judge: &'static Judge,
    pub conditions: Conditions,
}

/// The file to submit.
pub struct Source {
    pub text: String,
    /// If it is C. That may be fewer bits than were asked for.
    pub usize_bits: Option<UsizeBits>,
}

impl Submission<'_> {
    pub fn source(&self, program: &judge_bundle::Program) -> Result<Source> {
        let judge = self.judge;
        let bundle = |rust: &Rust, minify| {
            let (provided, editions) =
                (rust.crates.keys().cloned().collect(), rust.editions.clone());
            program.bundle(&judge_bundle::Options { provided, editions, minify })
        };
        let text = match &judge.language {
            Language::Rust(rust) if rust.bars_obfuscation => {
                let readable = bundle(rust, false)?;
                if readable.len() <= judge.source_limit {
                    return Ok(Source { text: readable, usize_bits: None });
                }
                warn(format!(
                    "third-party code is minified, or the file would not fit; \
                     {} bars obfuscated code in contests",
                    judge.name
                ));
                bundle(rust, true)?
            }
            Language::Rust(rust) => bundle(rust, true)?,
            Language::C(_) => {
                let edition = program.edition().max("2021");
                let rust = Rust { editions: vec![edition.to_string()], ..Rust::default() };
                return self.in_c(&bundle(&rust, true)?, edition);
            }
        };
        Ok(Source { text, usize_bits: None })
    }

    fn in_c(&self, rust: &str, edition: &str) -> Result<Source> {
        let Submission { target, judge, conditions } = self;
        let origin = target.source.strip_prefix(target.base()).unwrap_or(&target.source);
        let request = judge_to_c::Request {
            rust,
            edition,
            origin: &origin.to_string_lossy(),
            memory_limit_mb: conditions.limits.memory_mb,
            size_goal: judge.source_limit.min(SAFE_C_SIZE),
            files: conditions.files.as_deref(),
            cache: &Cache::of(target.workspace())?.path("to-c"),
        };
        let mut options = judge_to_c::Options::default();
        options.usize_bits = conditions.usize_bits;
        options.size_limit = judge.source_limit;
        options.allows_pragma = !judge.compilers.bans_pragma;
        options.announce = announce;
        let export = judge_to_c::export_with(&request, &options)?;
        if let Some(reason) = export.fallback_reason {
            warn(format!("`usize` has 32 bits and an overflow ends the program, because {reason}"));
        }
        Ok(Source { text: export.c, usize_bits: Some(export.usize_bits) })
    }

    /// Compiles the file alone in an empty folder, with the judge's flags and nothing but its crates.
    pub fn compile(&self, source: &str, folder: &Path) -> Result<Executable> {
        let file = folder.join("main").with_extension(self.judge.extension());
        let output = folder.join("main");
        files::generate(&file, source)?;
        let run = |compiler: &mut Command| c::run(compiler).context("the file does not compile");
        let executable = match &self.judge.language {
            Language::C(language) => {
                let mut compiler = c::command(&file);
                compiler.args(&language.flags).args(["-w", "-DONLINE_JUDGE", "-o"]).arg(&output);
                run(compiler.arg(&file).arg("-lm"))?;
                Executable::new(output)
            }
            Language::Rust(rust) if rust.crates.is_empty() => {
                for (index, edition) in rust.editions.iter().enumerate() {
                    let mut rustc = Command::new(judge_bundle::rustc_program());
                    rustc.current_dir(folder).args(["-O", "--edition", edition]).args(&rust.flags);
                    rustc.arg(if index == 0 { "--emit=link" } else { "--emit=metadata" });
                    run(rustc.arg("main.rs"))?;
                }
                Executable::new(output)
            }
            Language::Rust(rust) => {
                let workspace = self.target.workspace();
                let file =
                    Cache::of(workspace)?.path("bundles").join(files::digest(source) + ".rs");
                files::generate(&file, source)?;
                let package =
                    Package::new(&file, &rust.editions[0], rust.crates.clone(), workspace)?;
                package.build(&rust.flags)?
            }
        };
        Ok(executable.with_files(self.conditions.files.clone()))
    }
}
