//! What a command works on: a problem of the checkout, or a loose Rust file.

use crate::manifest::{Example, Manifest, Settings};
use crate::pairs::{self, Pair};
use crate::runner::Program;
use crate::scratch::Scratch;
use crate::workspace::Workspace;
use crate::{build, files, style, usage};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct Subject {
    /// The slug, or the file's name without `.rs`.
    pub name: String,
    pub settings: Settings,
    pub source: PathBuf,
    /// The checkout that it is in, which a loose file need not be.
    pub workspace: Option<Workspace>,
    /// The problem's folder, or the one that the loose file is in.
    pub folder: PathBuf,
    /// Where a loose file is not of the usual edition.
    pub loose_edition: Option<String>,
    examples: Vec<Example>,
}

impl Subject {
    /// The problem or `.rs` file that is named; with no name, every problem. Each may be broken.
    pub fn select(name: Option<&str>) -> Result<Vec<(String, Result<Subject>)>> {
        if let Some(file) = name.filter(|name| name.ends_with(".rs")) {
            let subject = Self::loose(Path::new(file))?;
            return Ok(vec![(subject.name.clone(), Ok(subject))]);
        }
        let workspace = Workspace::here()?;
        let mut slugs = workspace.slugs()?;
        if let Some(name) = name {
            // A shell completes the folder's name.
            let slug = name.trim_start_matches("problems/").trim_end_matches('/');
            if !slugs.iter().any(|known| known == slug) {
                return Err(usage::unknown("problem", name, slugs.iter()));
            }
            slugs.retain(|known| known == slug);
        }
        Ok(slugs.into_iter().map(|slug| (slug.clone(), Self::problem(&workspace, slug))).collect())
    }

    pub fn named(name: &str) -> Result<Subject> {
        Self::select(Some(name))?.remove(0).1
    }

    fn problem(workspace: &Workspace, name: String) -> Result<Subject> {
        let folder = workspace.problem_folder(&name);
        let path = folder.join("Cargo.toml");
        let Manifest { package, examples } =
            Manifest::parse(&files::read_text(&path)?).with_context(|| style::path(&path))?;
        ensure!(package.name == name, "{}: the package must be named {name}", style::path(&path));
        let (source, workspace) = (folder.join("src/main.rs"), Some(workspace.clone()));
        Ok(Subject {
            name,
            settings: package.metadata.judge,
            source,
            workspace,
            folder,
            loose_edition: None,
            examples,
        })
    }

    fn loose(file: &Path) -> Result<Subject> {
        let missing = || usage::wrong(format!("no file {}", style::path(file)));
        let folder =
            std::path::absolute(file)?.with_file_name("").canonicalize().map_err(|_| missing())?;
        let source = folder.join(file.file_name().filter(|_| file.is_file()).ok_or_else(missing)?);
        Ok(Subject {
            name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            settings: Settings::default(),
            workspace: Workspace::around(&folder),
            source,
            folder,
            loose_edition: None,
            examples: Vec::new(),
        })
    }

    /// The checkout of which this is a problem.
    fn home(&self) -> Option<&Workspace> {
        self.workspace.as_ref().filter(|_| self.source.parent() != Some(&self.folder))
    }

    pub fn is_problem(&self) -> bool {
        self.home().is_some()
    }

    pub fn pairs(&self) -> Result<Vec<Pair>> {
        match self.home() {
            Some(workspace) => pairs::in_folder(&workspace.data_folder(&self.name)),
            None => pairs::beside(&self.source),
        }
    }

    pub fn how_to_add_pairs(&self) -> String {
        let path = match self.home() {
            Some(workspace) => workspace.data_folder(&self.name).join("sample-1.in"),
            None => self.source.with_extension("in"),
        };
        let answer = path.with_extension("out");
        format!(
            "paste a sample into {} and its answer into {}",
            style::path(&path),
            style::path(&answer)
        )
    }

    /// The folder that `dist/` is in, and that sources are named from.
    pub fn base(&self) -> &Path {
        self.home().map_or(&self.folder, |workspace| &workspace.root)
    }

    pub fn dist(&self) -> PathBuf {
        self.base().join("dist")
    }

    pub fn manifest(&self) -> Result<PathBuf> {
        match self.home() {
            Some(_) => Ok(self.folder.join("Cargo.toml")),
            None => Ok(self.scratch()?.manifest()),
        }
    }

    fn scratch(&self) -> Result<Scratch> {
        Scratch::for_loose_file(
            &self.source,
            self.loose_edition.as_deref(),
            self.workspace.as_ref(),
        )
    }

    /// Builds the solution, or the user's `attempt` in its place.
    pub fn build(&self, attempt: Option<&Path>) -> Result<Program> {
        match (attempt, self.home()) {
            (None, Some(_)) => Self::build_together(&[self])?
                .remove(&self.name)
                .with_context(|| build::does_not_compile(&self.source)),
            (None, None) => self.scratch()?.build(),
            (Some(attempt), _) => build::any_file(attempt, self.workspace.as_ref()),
        }
    }

    /// Builds problems in one call of cargo. Those that do not compile are left out.
    pub fn build_together(subjects: &[&Subject]) -> Result<HashMap<String, Program>> {
        let Some(workspace) = subjects.first().and_then(|subject| subject.home()) else {
            return Ok(HashMap::new());
        };
        let packages: Vec<_> =
            subjects.iter().map(|subject| format!("--package={}", subject.name)).collect();
        build::release(&mut build::cargo(&workspace.root), &packages)
    }

    pub fn has_aid(&self, file: &str) -> bool {
        self.is_problem() && self.folder.join(file).exists()
    }

    /// Builds a file of the problem's folder: as its Cargo example if it is one, or else alone.
    pub fn build_aid(&self, file: impl AsRef<Path>) -> Result<Program> {
        let path = self.folder.join(&file);
        let is_it =
            |example: &&Example| example.path.as_deref().map(Path::new) == Some(file.as_ref());
        let Some(Example { name, .. }) = self.examples.iter().find(is_it) else {
            return build::any_file(&path, self.workspace.as_ref());
        };
        let built =
            build::release(&mut build::cargo(&self.folder), &[format!("--example={name}")])?;
        built.get(name).cloned().with_context(|| build::does_not_compile(&path))
    }
}
