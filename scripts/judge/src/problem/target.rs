//! What a command works on: a problem of the checkout, or a loose file.

use super::conditions::{Conditions, Overrides};
use super::manifest::{Example, Manifest, Settings};
use super::pairs::{self, Pair};
use super::workspace::Workspace;
use crate::common::messages::{unknown, warn, wrong_call};
use crate::common::{files, text};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

pub struct Target {
    /// The slug, or the file's name without its ending.
    pub name: String,
    pub settings: Settings,
    pub source: PathBuf,
    /// The problem's folder, or the one that the loose file is in.
    pub folder: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Problem {
        workspace: Workspace,
        examples: Vec<Example>,
    },
    /// It has a workspace if it lies somewhere in a checkout.
    LooseFile {
        workspace: Option<Workspace>,
    },
}

impl Target {
    /// The problem or source file that is named; with no name, every problem. Each may be broken.
    pub fn select(name: Option<&str>) -> Result<Vec<(String, Result<Target>)>> {
        if let Some(file) = name.map(Path::new).filter(|file| pairs::is_source(file)) {
            let target = Self::loose_file(file)?;
            return Ok(vec![(target.name.clone(), Ok(target))]);
        }
        let workspace = Workspace::here()?;
        let mut slugs = workspace.slugs()?;
        if let Some(name) = name {
            // A shell completes the folder's name.
            let slug = name.trim_start_matches("problems/").trim_end_matches('/');
            if !slugs.iter().any(|known| known == slug) {
                return Err(unknown("problem", name, slugs.iter()));
            }
            slugs.retain(|known| known == slug);
        }
        Ok(slugs.into_iter().map(|slug| (slug.clone(), Self::problem(&workspace, slug))).collect())
    }

    pub fn named(name: &str) -> Result<Target> {
        Self::select(Some(name))?.remove(0).1
    }

    fn problem(workspace: &Workspace, name: String) -> Result<Target> {
        let folder = workspace.problem_folder(&name);
        let path = folder.join("Cargo.toml");
        let Manifest { package, examples } =
            Manifest::parse(&files::read_text(&path)?).with_context(|| text::path(&path))?;
        ensure!(package.name == name, "{}: the package must be named {name}", text::path(&path));
        let kind = Kind::Problem { workspace: workspace.clone(), examples };
        let (settings, source) = (package.metadata.judge, folder.join("src/main.rs"));
        Ok(Target { name, settings, source, folder, kind })
    }

    fn loose_file(file: &Path) -> Result<Target> {
        let file = &files::with_home_expanded(file);
        let missing = || wrong_call(format!("no file {}", text::path(file)));
        let folder =
            std::path::absolute(file)?.with_file_name("").canonicalize().map_err(|_| missing())?;
        Ok(Target {
            name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            settings: Settings::default(),
            source: folder.join(file.file_name().filter(|_| file.is_file()).ok_or_else(missing)?),
            kind: Kind::LooseFile { workspace: Workspace::around(&folder) },
            folder,
        })
    }

    pub fn conditions(&self, overrides: &Overrides) -> Conditions {
        Conditions::resolve(&self.name, &self.settings, overrides)
    }

    pub fn is_rust(&self) -> bool {
        self.source.extension() == Some("rs".as_ref())
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        match &self.kind {
            Kind::Problem { workspace, .. } => Some(workspace),
            Kind::LooseFile { workspace } => workspace.as_ref(),
        }
    }

    /// A problem's folder in `judge-data/`.
    pub fn data_folder(&self) -> Option<PathBuf> {
        match &self.kind {
            Kind::Problem { workspace, .. } => Some(workspace.data_folder(&self.name)),
            Kind::LooseFile { .. } => None,
        }
    }

    /// Finds the pairs, and warns of whatever else looks like one.
    pub fn pairs(&self) -> Result<Vec<Pair>> {
        let found = match self.data_folder() {
            Some(folder) => pairs::in_folder(&folder)?,
            None => pairs::beside(&self.source)?,
        };
        found.warnings.iter().for_each(warn);
        for key in self.settings.pairs.unused(found.pairs.iter().map(|pair| pair.name.as_str())) {
            warn(format!("{}: {key:?} in the manifest's `pairs` fits no pair", self.name));
        }
        Ok(found.pairs)
    }

    pub fn how_to_add_pairs(&self) -> String {
        let folder = self.data_folder();
        let input = folder.map_or(self.source.with_extension("in"), |it| it.join("sample-1.in"));
        let answer = text::path(&input.with_extension("out"));
        format!("paste a sample into {} and its answer into {answer}", text::path(&input))
    }

    /// The folder that `dist/` is in, and that sources are named from.
    pub fn base(&self) -> &Path {
        match &self.kind {
            Kind::Problem { workspace, .. } => &workspace.root,
            Kind::LooseFile { .. } => &self.folder,
        }
    }

    pub fn dist(&self) -> PathBuf {
        self.base().join("dist")
    }

    /// One of a problem's optional files, such as `generate.rs`, if it has it.
    pub fn helper(&self, file: &str) -> Option<PathBuf> {
        let is_problem = matches!(self.kind, Kind::Problem { .. });
        Some(self.folder.join(file)).filter(|path| is_problem && path.exists())
    }
}
