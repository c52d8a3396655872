//! What a command works on: a problem of the checkout, or a loose file.

use super::conditions::{Conditions, Overrides};
use super::judges::Judge;
use super::languages::Language;
use super::loose::{LooseFile, SETTINGS};
use super::manifest::{Example, Manifest, Settings};
use super::pairs::{self, Found, Pair};
use super::workspace::Workspace;
use crate::common::messages::{unknown, warn};
use crate::common::{files, text};
use anyhow::{Context, Result, ensure};
use itertools::chain;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub const GENERATOR: &str = "generate.rs";
pub const REFERENCE: &str = "reference.rs";
pub const SHOW: &str = "show.rs";

#[derive(Clone)]
pub struct Target {
    /// The slug, or the loose file's name.
    pub name: String,
    pub settings: Settings,
    pub source: PathBuf,
    /// The source is not the file that the target is named after, but one such as `fast.rs`.
    pub has_other_source: bool,
    /// Someone's program, to be tested in the solution's place.
    pub attempt: Option<PathBuf>,
    /// The judge by whose id the problem was named.
    pub named_judge: Option<&'static Judge>,
    /// The problem's folder, or the one that the loose file is in.
    pub folder: PathBuf,
    pub kind: Kind,
    pub given_helpers: HashMap<&'static str, PathBuf>,
}

#[derive(Clone)]
pub enum Kind {
    Problem { workspace: Workspace, examples: Vec<Example> },
    LooseFile(LooseFile),
}

impl Target {
    /// The problem or source file that is named; with no name, every problem. Each may be broken.
    pub fn select(name: Option<&str>) -> Result<Vec<(String, Result<Target>)>> {
        if let Some(file) = name.map(Path::new).filter(|file| pairs::is_source(file)) {
            let file = LooseFile::at(file)?;
            let target = file.in_its_package().and_then(Self::loose_file);
            return Ok(vec![(target.as_ref().map_or(file.name(), |it| it.name.clone()), target)]);
        }
        if let Some(file) =
            name.map(Path::new).filter(|it| it.extension().is_some() && it.is_file())
        {
            return Err(Language::unknown(file));
        }
        let workspace = Workspace::here()?;
        let mut slugs = workspace.slugs()?;
        if let Some(name) = name {
            // A shell completes the folder's name.
            let slug = name.trim_start_matches("problems/").trim_end_matches('/');
            if !slugs.iter().any(|known| known == slug) {
                let target = Self::by_alias(name)?;
                let target = target.ok_or_else(|| unknown("problem", name, slugs.iter()))?;
                return Ok(vec![(target.name.clone(), Ok(target))]);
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
        Ok(Target::new(name, settings, source, folder, kind))
    }

    fn loose_file(file: LooseFile) -> Result<Target> {
        let (source, folder) = (file.source.clone(), file.folder().into());
        Ok(Target::new(file.name(), file.settings()?, source, folder, Kind::LooseFile(file)))
    }

    fn new(name: String, settings: Settings, source: PathBuf, folder: PathBuf, kind: Kind) -> Self {
        let (has_other_source, attempt, named_judge, given_helpers) = Default::default();
        Target {
            name,
            settings,
            source,
            has_other_source,
            attempt,
            named_judge,
            folder,
            kind,
            given_helpers,
        }
    }

    pub fn conditions(&self, overrides: &Overrides) -> Conditions {
        let overrides = Overrides { judge: self.chosen_judge(overrides), ..overrides.clone() };
        Conditions::resolve(&self.name, &self.settings, &overrides)
    }

    /// The judge that the user has asked for, by its name or by its id for the problem.
    pub fn chosen_judge(&self, overrides: &Overrides) -> Option<&'static Judge> {
        overrides.judge.or(self.named_judge)
    }

    /// 0 for a problem that is not of the course.
    pub fn lesson_number(&self) -> u32 {
        self.settings.lesson.map_or(0, u32::from)
    }

    pub fn is_rust(&self) -> bool {
        Language::of(&self.source) == Some(Language::Rust)
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        match &self.kind {
            Kind::Problem { workspace, .. } => Some(workspace),
            Kind::LooseFile(file) => file.workspace.as_ref(),
        }
    }

    /// A problem's folder in `judge-data/`.
    pub fn data_folder(&self) -> Option<PathBuf> {
        match &self.kind {
            Kind::Problem { workspace, .. } => Some(workspace.data_folder(&self.name)),
            Kind::LooseFile(_) => None,
        }
    }

    /// Finds the pairs, and warns of whatever else looks like one.
    pub fn pairs(&self) -> Result<Vec<Pair>> {
        let found = self.find_pairs()?;
        found.warnings.iter().for_each(warn);
        for key in self.settings.pairs.unused(found.pairs.iter().map(|pair| pair.name.as_str())) {
            warn(format!("{}: {key:?} in the manifest's `pairs` fits no pair", self.name));
        }
        Ok(found.pairs)
    }

    fn find_pairs(&self) -> Result<Found> {
        match &self.kind {
            Kind::Problem { workspace, .. } => pairs::in_folder(&workspace.data_folder(&self.name)),
            Kind::LooseFile(file) => file.pairs(),
        }
    }

    /// What `CASE=` names: a pair, a saved counterexample, or the path of any input.
    pub fn case(&self, name: &str) -> Result<Pair> {
        let mut known = self.find_pairs()?.pairs;
        known.extend(pairs::in_folder(&self.stress_folder())?.pairs);
        // A loose file's pairs begin with its name, which may be left out.
        let short = name.trim_end_matches(".in");
        let fits = |name: String| known.iter().position(|pair| pair.name == name);
        match (
            fits(short.into()).or_else(|| fits(format!("{}-{short}", self.name))),
            files::existing(name.as_ref()),
        ) {
            (Some(index), _) => Ok(known.swap_remove(index)),
            (None, Ok(file)) => pairs::with_input(&file),
            (None, Err(_)) => Err(unknown("case", name, known.iter().map(|pair| &pair.name))),
        }
    }

    /// What `CASE=` takes for a saved input: its name, unless another of that name comes first.
    pub fn case_name(&self, name: &str, input: &Path) -> String {
        let is_found = self.case(name).is_ok_and(|pair| pair.input == input);
        if is_found { name.into() } else { text::path(input) }
    }

    /// The folder for a new pair, and what its name must begin with to be found there.
    pub fn place_for_new_pairs(&self) -> (PathBuf, String) {
        let file = match &self.kind {
            Kind::Problem { workspace, .. } => {
                return (workspace.data_folder(&self.name), String::new());
            }
            Kind::LooseFile(file) => file,
        };
        let (last, stem) = (file.pairs_in_files().unwrap_or_default().pairs.pop(), file.stem());
        let prefix = format!("{stem}-");
        match last.filter(|pair| pair.name != stem && !pair.name.starts_with(&prefix)) {
            Some(pair) => (pair.input.with_file_name(""), String::new()),
            None => (self.folder.clone(), prefix),
        }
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
            Kind::LooseFile(file) => file.base(),
        }
    }

    pub fn dist(&self) -> PathBuf {
        self.base().join("dist")
    }

    /// Where counterexamples go that are not kept with the pairs.
    pub fn stress_folder(&self) -> PathBuf {
        self.dist().join("stress").join(&self.name)
    }

    /// Where it would have an optional file such as `generate.rs`.
    pub fn own_file(&self, file: &str) -> PathBuf {
        match &self.kind {
            Kind::Problem { .. } => self.folder.join(file),
            Kind::LooseFile(loose) => loose.own(file),
        }
    }

    /// Where its limits and judges are set.
    pub fn settings_file(&self) -> PathBuf {
        self.own_file(if self.data_folder().is_some() { "Cargo.toml" } else { SETTINGS })
    }

    /// An optional file: the one that was given, or else its own, in whichever language.
    pub fn helper(&self, file: &str) -> Option<PathBuf> {
        let usual = self.own_file(file);
        let is_like =
            |path: &PathBuf| path.file_stem() == usual.file_stem() && pairs::is_source(path);
        let other =
            || self.folder.read_dir().ok()?.flatten().map(|it| it.path()).filter(is_like).min();
        let own = || usual.exists().then(|| usual.clone()).or_else(other);
        self.given_helpers.get(file).cloned().or_else(own)
    }

    /// Puts a file from the command line in the place of a helper.
    pub fn give_helper(&mut self, helper: &'static str, file: Option<&Path>) -> Result<()> {
        self.given_helpers
            .extend(file.map(files::existing).transpose()?.map(|file| (helper, file)));
        Ok(())
    }

    /// The files that its verdicts depend on.
    pub fn files(&self) -> Vec<PathBuf> {
        let kit = self.workspace().map(|workspace| workspace.root.join("bfs-kit/src"));
        let whole =
            chain!(self.data_folder(), kit).flat_map(|it| pairs::files_that_matter(&it, true));
        let own = match &self.kind {
            Kind::Problem { .. } => pairs::files_that_matter(&self.folder, true),
            Kind::LooseFile(file) => file.files(),
        };
        chain!(own, whole, self.attempt.clone()).collect()
    }
}
