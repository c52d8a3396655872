//! Turns a binary crate and its real dependencies into one Rust file.
//!
//! ```no_run,standalone_crate
//! use judge_bundle::{Options, Program};
//!
//! let program = Program::load("problems/elevator/Cargo.toml".as_ref())?;
//! let file = program.bundle(&Options {
//!     provided: vec![],
//!     editions: vec!["2021".into(), "2024".into()],
//!     minify: true,
//! })?;
//! # anyhow::Ok(())
//! ```
//!
//! The steps, a module each: `cargo` finds the crates, `selection` and `source` read each into one
//! text, `link` joins the texts, `refine` alternates between `shake` and `rustc` until nothing
//! unused is left, and `render` lays out the file.

mod cargo;
mod credit;
mod link;
mod refine;
mod render;
mod rustc;
mod selection;
mod shake;
mod source;
mod syntax;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use cargo::Crate;
use refine::Refiner;
use render::{Section, Style};
pub use rustc::rustc_program;
use selection::Selection;
use shake::{Caution, shake};

/// What the judge needs of the file.
#[derive(Clone, Debug)]
pub struct Options {
    /// Packages that the judge has itself. They are left out, with whatever only they need.
    pub provided: Vec<String>,
    /// The editions that the file must compile as: `"2021"`, `"2024"` or both.
    pub editions: Vec<String>,
    /// Whether crates from a registry are minified, or else pretty-printed.
    pub minify: bool,
}

/// A binary crate with the libraries that it depends on.
pub struct Program {
    manifest: PathBuf,
    /// The binary comes first.
    crates: Vec<Crate>,
}

impl Program {
    /// Finds the crates of a program. `manifest` is the Cargo.toml of a package with one binary.
    pub fn load(manifest: &Path) -> Result<Program> {
        let manifest = manifest
            .canonicalize()
            .with_context(|| format!("cannot read {}", manifest.display()))?;
        let crates = cargo::crates(&manifest)?;
        Ok(Program { manifest, crates })
    }

    /// The edition that the program itself is written in, such as `"2021"`.
    pub fn edition(&self) -> &'static str {
        self.crates[0].edition()
    }

    /// The program as one file: its own code as typed, then what it uses of each library.
    ///
    /// Fails if the program does not compile, or needs a procedural macro or a build script.
    pub fn bundle(&self, options: &Options) -> Result<String> {
        let selection = Selection::read(&self.crates, &options.provided)?;
        let linked = link::link(&selection.units)?;
        let externs = cargo::extern_arguments(&self.manifest, &selection.provided)?;
        let refiner = Refiner { externs: &externs, own_edition: self.edition() };
        let draft = refiner.refine(&linked.text, &options.editions);
        // A crate that cannot be inlined explains a failure better than the errors that follow.
        let needed = match &draft {
            Ok(draft) => &draft.text,
            Err(_) => &shake(&linked.text, Caution::Normal, None)?,
        };
        selection.refuse_obstacles(needed, &linked.modules)?;
        let draft = draft?;

        let libraries = selection.inlined.iter().zip(&linked.modules).skip(1);
        let sections = libraries.map(|(library, module)| Section {
            module,
            credit: credit::credit(library),
            style: match library.is_from_registry() {
                false => Style::AsTyped,
                true if options.minify => Style::Minified,
                true => Style::Pretty,
            },
        });
        let mut sections: Vec<_> = sections.collect();
        sections.sort_by_key(|section| section.style != Style::AsTyped);
        render::render(&draft.text, &sections, draft.denied_lints())
    }
}
