//! Builds Rust in the edition that its submitted file will have.
//!
//! Code that compiles in two editions can still behave differently in them, as in when a temporary
//! is dropped. So a test in the edition that it was written in says too little.

use super::build::Build;
use super::cache::Cache;
use super::manifest::table_at;
use super::package::{Contents, Package};
use super::{cargo, crates};
use crate::problem::judges::Rust;
use crate::problem::{Building, Workspace};
use crate::process::Executable;
use anyhow::Result;
use judge_bundle::{Minify, Program};
use std::path::Path;

/// The way from a file's own edition to a judge that lacks it.
pub(super) struct Port<'a> {
    judge: &'a str,
    rust: &'a Rust,
    source: &'a Path,
    flags: Vec<String>,
    workspace: Option<&'a Workspace>,
}

/// Whether the judge takes Rust, but not of this edition. A C file is made from any.
pub(super) fn judge_lacks(building: &Building, edition: &str) -> bool {
    let rust = building.judge.and_then(|judge| judge.rust());
    rust.is_some_and(|rust| !rust.editions.iter().any(|known| known == edition))
}

impl<'a> Port<'a> {
    /// `None` if the judge has the edition.
    pub fn from(
        edition: &str,
        building: &Building,
        source: &'a Path,
        workspace: Option<&'a Workspace>,
    ) -> Option<Self> {
        let judge = building.judge.filter(|_| judge_lacks(building, edition))?;
        let flags = cargo::flags_for(building);
        Some(Port { judge: &judge.name, rust: judge.rust()?, source, flags, workspace })
    }

    /// The file itself in the judge's edition, if it compiles as that. This way is quick, and a
    /// panic names the author's file.
    pub fn as_typed(&self, mut contents: Contents) -> Result<Option<Executable>> {
        // The export allows it too.
        let lints = table_at(&mut contents.tables, &["lints", "rust"]);
        lints.insert("static_mut_refs".into(), "allow".into());
        contents.edition = self.rust.editions[0].clone();
        Package::new(self.source, contents, self.workspace)?.build_if_it_compiles(&self.flags)
    }

    /// The file as the export rewrites it. If that fails, `native` is tested, and then refused.
    pub fn exported(&self, program: &Program, native: Executable) -> Build {
        self.build_export(program).map(Build::from).unwrap_or_else(|error| Build {
            refusal: Some(format!("it cannot be exported for {}: {error:#}", self.judge)),
            ..native.into()
        })
    }

    fn build_export(&self, program: &Program) -> Result<Executable> {
        let Rust { crates, editions, .. } = self.rust;
        let bundle = program.reduce(&crates::left_to_judge(crates, program), editions)?;
        let text = bundle.text(Minify::Registry)?;
        let file = Cache::of(self.workspace)?.file("exported.rs", text.as_bytes())?;
        let used = crates::used(crates.clone(), &crates::names_in(&file));
        let contents = Contents::new(&bundle.editions()[0], used);
        Package::new(&file, contents, self.workspace)?.build(&self.flags)
    }
}
