//! A problem: its settings, its solution, its pairs and its helpers.

use super::judges::Judge;
use super::languages::Language;
use super::loose::{LooseFile, SETTINGS, file_of};
use super::manifest::{Manifest, Settings};
use super::pairs::{self, Found, Pair};
use super::workspace::Workspace;
use crate::common::locale::say;
use crate::common::messages::{unknown, warn};
use crate::common::{files, text};
use anyhow::{Context, Result, ensure};
use itertools::chain;
use std::path::{Path, PathBuf};

pub const GENERATOR: &str = "generate.rs";
pub const REFERENCE: &str = "reference.rs";
pub const SHOW: &str = "show.rs";

#[derive(Clone)]
pub struct Problem {
    /// The slug, or the loose file's name.
    pub name: String,
    pub settings: Settings,
    /// The solution's file: `src/main.rs`, or the loose file itself.
    pub source: PathBuf,
    /// The judge by whose id the problem was named.
    pub named_judge: Option<&'static Judge>,
    /// The problem's folder, or the one that the loose file is in.
    pub folder: PathBuf,
    pub location: Location,
}

#[derive(Clone)]
pub enum Location {
    Checkout { workspace: Workspace },
    Loose(LooseFile),
}

impl Problem {
    /// The problem or source file that is named; with no name, every problem. Each may be broken.
    pub fn select(name: Option<&str>) -> Result<Vec<(String, Result<Problem>)>> {
        if let Some(file) = name.map(Path::new).filter(|file| pairs::is_source(file)) {
            let file = LooseFile::at(file)?;
            let problem = file.in_its_package().and_then(Self::loose_file);
            return Ok(vec![(problem.as_ref().map_or(file.name(), |it| it.name.clone()), problem)]);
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
                let problem = Self::by_alias(name)?;
                let problem = problem.ok_or_else(|| unknown("problem", name, slugs.iter()))?;
                return Ok(vec![(problem.name.clone(), Ok(problem))]);
            }
            slugs.retain(|known| known == slug);
        }
        Ok(slugs
            .into_iter()
            .map(|slug| (slug.clone(), Self::in_checkout(&workspace, slug)))
            .collect())
    }

    pub fn named(name: &str) -> Result<Problem> {
        Self::choose(Some(name))?.remove(0).1
    }

    fn in_checkout(workspace: &Workspace, name: String) -> Result<Problem> {
        let folder = workspace.problem_folder(&name);
        let path = folder.join("Cargo.toml");
        let Manifest { package } =
            Manifest::parse(&files::read_text(&path)?).with_context(|| text::path(&path))?;
        let path = text::path(&path);
        ensure!(
            package.name == name,
            say!("{path}: the package must be named {name}", "{path}：包名必须是 {name}")
        );
        Ok(Problem {
            name,
            settings: package.metadata.judge,
            source: folder.join("src/main.rs"),
            named_judge: None,
            folder,
            location: Location::Checkout { workspace: workspace.clone() },
        })
    }

    pub(super) fn loose_file(file: LooseFile) -> Result<Problem> {
        Ok(Problem {
            name: file.name(),
            settings: file.settings()?,
            source: file.source.clone(),
            named_judge: None,
            folder: file.folder().into(),
            location: Location::Loose(file),
        })
    }

    /// Returns 0 for a problem that is not in the course.
    pub fn lesson_number(&self) -> u32 {
        self.settings.lesson.map_or(0, u32::from)
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        match &self.location {
            Location::Checkout { workspace, .. } => Some(workspace),
            Location::Loose(file) => file.workspace.as_ref(),
        }
    }

    pub fn is_in_checkout(&self) -> bool {
        matches!(self.location, Location::Checkout { .. })
    }

    /// A problem's folder in `judge-data/`.
    pub fn data_folder(&self) -> Option<PathBuf> {
        match &self.location {
            Location::Checkout { workspace, .. } => Some(workspace.data_folder(&self.name)),
            Location::Loose(_) => None,
        }
    }

    /// Finds the pairs, and warns of whatever else looks like one.
    pub fn pairs(&self) -> Result<Vec<Pair>> {
        let found = self.find_pairs()?;
        found.warnings.iter().for_each(warn);
        for key in self.settings.pairs.unused(found.pairs.iter().map(|pair| pair.name.as_str())) {
            let name = &self.name;
            warn(say!(
                "{name}: {key:?} in the manifest's `pairs` fits no pair",
                "{name}：清单的 `pairs` 里的 {key:?} 不对应任何测试点",
            ));
        }
        Ok(found.pairs)
    }

    fn find_pairs(&self) -> Result<Found> {
        match &self.location {
            Location::Checkout { workspace, .. } => {
                pairs::in_folder(&workspace.data_folder(&self.name))
            }
            Location::Loose(file) => file.pairs(),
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
        let file = match &self.location {
            Location::Checkout { workspace, .. } => {
                return (workspace.data_folder(&self.name), String::new());
            }
            Location::Loose(file) => file,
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
        let [answer, input] = [input.with_extension("out"), input].map(|it| text::path(&it));
        say!(
            "paste a sample into {input} and its answer into {answer}",
            "请把样例输入粘贴到 {input}，把答案粘贴到 {answer}",
        )
    }

    /// The folder that `dist/` is in, and that sources are named from.
    pub fn base(&self) -> &Path {
        match &self.location {
            Location::Checkout { workspace, .. } => &workspace.root,
            Location::Loose(file) => file.base(),
        }
    }

    pub fn dist(&self) -> PathBuf {
        self.base().join("dist")
    }

    /// The folder for counterexamples that are not kept with the pairs.
    pub fn stress_folder(&self) -> PathBuf {
        self.dist().join("stress").join(&self.name)
    }

    /// The path that an optional file such as `generate.rs` would have.
    pub fn own_file(&self, file: &str) -> PathBuf {
        match &self.location {
            Location::Checkout { .. } => self.folder.join(file),
            Location::Loose(loose) => file_of(&loose.source, file),
        }
    }

    /// The file in which its limits and judges are set.
    pub fn settings_file(&self) -> PathBuf {
        self.own_file(if self.is_in_checkout() { "Cargo.toml" } else { SETTINGS })
    }

    /// Finds an optional file such as `generate.rs`, in whichever language it is written.
    pub fn helper(&self, file: &str) -> Option<PathBuf> {
        let usual = self.own_file(file);
        if usual.exists() {
            return Some(usual);
        }
        // Without its extension it has the dot, wherever it is.
        let dotted = self.own_file(&Path::new(file).file_stem()?.to_string_lossy());
        let beside = self.folder.read_dir().ok()?.flatten().map(|entry| entry.path());
        beside.filter(|it| it.file_stem() == dotted.file_name() && pairs::is_source(it)).min()
    }

    /// The files that its verdicts depend on.
    pub fn files(&self) -> Vec<PathBuf> {
        let kit = self.workspace().map(|workspace| workspace.root.join("bfs-kit/src"));
        let whole =
            chain!(self.data_folder(), kit).flat_map(|it| pairs::files_that_matter(&it, true));
        let own = match &self.location {
            Location::Checkout { .. } => pairs::files_that_matter(&self.folder, true),
            Location::Loose(file) => file.files(),
        };
        chain!(own, whole).collect()
    }
}
