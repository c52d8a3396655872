//! Turns a binary crate and its real dependencies into one Rust file.
//!
//! ```no_run,standalone_crate
//! use judge_bundle::{Minify, Program};
//!
//! let program = Program::load("problems/elevator/Cargo.toml".as_ref())?;
//! let file = program.reduce(&[], &["2021".into()])?.text(Minify::Registry)?;
//! # anyhow::Ok(())
//! ```
//!
//! The steps, a module each: `cargo` finds the crates, `selection` and `source` read each into one
//! text, `link` joins the texts, `refine` alternates between `shake` and `rustc` until nothing
//! unused is left, and `render` lays out the file. `reduce` calls them in turn.

mod bundle;
mod cargo;
mod credit;
mod deadline;
mod expand;
mod link;
mod native;
mod obstacles;
mod origins;
mod reduce;
mod refine;
mod render;
mod rustc;
mod selection;
mod shake;
mod size;
mod source;
mod syntax;
mod versions;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

pub use bundle::{Bundle, TooNew};
pub use cargo::CargoBuild;
use cargo::Crate;
use native::Native;
pub use render::Minify;
pub use size::{Share, TooLarge};

/// A binary crate with the libraries that it depends on.
pub struct Program {
    native: Native,
    /// The binary comes first.
    crates: Vec<Crate>,
}

impl Program {
    /// Finds the crates of a program. `manifest` is the Cargo.toml of a package with one binary.
    pub fn load(manifest: &Path) -> Result<Program> {
        Self::find(manifest, None)
    }

    /// As [`Self::load`], for any binary or example that cargo has just built. Nothing is built again.
    pub fn of_build(manifest: &Path, build: &CargoBuild) -> Result<Program> {
        let mut program = Self::find(manifest, Some(build))?;
        program.native.adopt(build.messages.as_bytes())?;
        program.crates[0].target.edition = serde_json::from_value(build.edition.into())?;
        Ok(program)
    }

    fn find(manifest: &Path, build: Option<&CargoBuild>) -> Result<Program> {
        let manifest = manifest
            .canonicalize()
            .with_context(|| format!("cannot read {}", manifest.display()))?;
        let crates = cargo::crates(&manifest, build)?;
        Ok(Program { native: Native::new(manifest), crates })
    }

    /// Sets variables for cargo's release build of the program, which is made if it uses a crate
    /// from a registry or one with a build script.
    ///
    /// With the `CARGO_TARGET_DIR` and `RUSTFLAGS` of an earlier build, nothing is built again.
    #[must_use]
    pub fn with_build_variables<N: Into<OsString>, V: Into<OsString>>(
        mut self,
        variables: impl IntoIterator<Item = (N, V)>,
    ) -> Program {
        let variables = variables.into_iter().map(|(name, value)| (name.into(), value.into()));
        self.native.variables.extend(variables);
        self
    }

    /// The edition that the program itself is written in, such as `"2021"`.
    pub fn edition(&self) -> &'static str {
        self.crates[0].edition()
    }

    /// Whether it has a package of this name that is from a path or from git, and not published.
    pub fn has_own_package(&self, name: &str) -> bool {
        self.crates.iter().any(|one| one.package.name == name && !one.is_from_registry())
    }

    /// The program as one file: its own code as typed, then what it uses of each library.
    ///
    /// The packages that are `provided` by the judge are left out, with whatever only they need.
    /// The file suits as many of the `editions` as it can.
    ///
    /// Fails if the program does not compile, or needs a procedural macro other than proconio's
    /// and easy-ext's, or a library that is not Rust.
    pub fn reduce(&self, provided: &[String], editions: &[String]) -> Result<Bundle> {
        self.reduce_within(provided, editions, usize::MAX)
    }

    /// As [`Self::reduce`], but it soon fails with [`TooLarge`] if the file would be several times
    /// as long as `limit`. A file that it gives may still be too long.
    pub fn reduce_within(
        &self,
        provided: &[String],
        editions: &[String],
        limit: usize,
    ) -> Result<Bundle> {
        reduce::Job { crates: &self.crates, native: &self.native, provided, editions, limit }.run()
    }
}

/// What a crate's source says about the manifest that it needs. No manifest is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Names {
    /// The names that its paths and imports start with and that it does not define. The crates
    /// that it uses are among them.
    pub roots: BTreeSet<String>,
    /// All of its words, comments and strings apart.
    pub words: BTreeSet<String>,
    /// The features that its conditions ask about.
    pub features: BTreeSet<String>,
    /// Whether it has a `let` chain, and so needs edition 2024.
    pub has_let_chain: bool,
}

impl Names {
    /// Reads the file `root` with its modules, as a release build and a debug build see them.
    pub fn read(root: &Path) -> Result<Names> {
        let mut settings = source::Settings::default();
        let source::Flat { text: release, files } = source::flatten(root, &settings, None)?;
        settings.configuration.options.insert("debug_assertions".to_owned());
        // A module for debugging may well be missing where the program is only submitted.
        let debug =
            source::flatten(root, &settings, None).map(|flat| flat.text).unwrap_or_default();
        let mut names = Names::default();
        for (_, text) in files.iter().filter(|(_, text)| text.contains("feature")) {
            names.features.extend(source::features(text)?);
        }
        for text in [release, debug] {
            names.roots.extend(source::foreign_roots(&text)?);
            names.words.extend(source::words(&text)?);
            names.has_let_chain |= versions::has_let_chain(&text)?;
        }
        Ok(names)
    }
}
