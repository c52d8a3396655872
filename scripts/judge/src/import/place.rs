//! Where a new problem goes: into the user's package, into the checkout, or else into a folder.

use super::draft::Draft;
use super::sources::Start;
use super::{checkout, folder, package};
use crate::common::messages::usage_error;
use crate::common::text;
use crate::problem::{Language, LooseFile, Problem, Project, Workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub struct Place {
    home: Home,
    pub start: Start,
}

enum Home {
    Checkout(Workspace),
    /// `package` is the folder of the user's package that this one is in.
    Folder {
        folder: PathBuf,
        package: Option<PathBuf>,
    },
}

impl Place {
    /// `folder` is the one that the user has named for the file.
    pub fn new(
        folder: Option<&Path>,
        template: Option<&str>,
        language: Option<&str>,
    ) -> Result<Self> {
        let language = language.map(Language::named).transpose()?;
        let language = language.or(template.and_then(|it| Language::of(it.as_ref())));
        let language = language.unwrap_or(Language::Rust);
        let named = whole(folder.unwrap_or(".".as_ref()))?;
        let existing = named.ancestors().find(|it| it.is_dir()).unwrap_or(&named);
        let is_for_cargo = folder.is_none() && language == Language::Rust;
        // A broken manifest is no obstacle to a file that is not going to be its binary.
        let project = match Project::around(existing) {
            Err(_) if !is_for_cargo => None,
            project => project?,
        };
        let package = project.filter(|it| it.package().is_some()).map(|it| it.root);
        let start = Start::new(template, language, package.is_some())?;
        let home = match (&package, Workspace::around(existing).filter(|_| folder.is_none())) {
            (Some(root), _) if is_for_cargo => {
                Home::Folder { folder: root.join(package::BINARIES), package }
            }
            (None, Some(workspace)) if is_for_cargo => Home::Checkout(workspace),
            (None, Some(_)) => {
                return Err(usage_error(
                    "a checkout's problems are in Rust; test a file in another language with VS=",
                ));
            }
            _ => Home::Folder { folder: named, package },
        };
        Ok(Place { home, start })
    }

    pub fn is_checkout(&self) -> bool {
        matches!(self.home, Home::Checkout(_))
    }

    /// The problem of this name, if there is one.
    pub fn find(&self, slug: &str) -> Option<Result<Problem>> {
        let source = match &self.home {
            Home::Checkout(workspace) => {
                return workspace.problem_folder(slug).exists().then(|| Problem::named(slug));
            }
            Home::Folder { folder, package: None } => {
                folder::source_of(folder, slug, self.start.language)
            }
            Home::Folder { folder, package: Some(_) } => {
                let source_in = |folder| folder::source_of(folder, slug, self.start.language);
                let binary = || Some(LooseFile::named(slug).ok()??.source);
                source_in(folder).or_else(binary).or_else(|| source_in(".".as_ref()))
            }
        };
        source.map(|file| Problem::named(&file.to_string_lossy()))
    }

    /// It replaces nothing.
    pub fn create(&self, draft: &Draft) -> Result<Problem> {
        let (folder, package) = match &self.home {
            Home::Checkout(workspace) => {
                return Problem::named(&checkout::create(workspace, draft, &self.start)?);
            }
            Home::Folder { folder, package } => (folder, package),
        };
        if self.is_a_programs(&draft.slug) && folder::file_in_the_way(folder, &draft.slug).is_none()
        {
            let name = text::printable(&draft.slug);
            return Err(usage_error(format!("the package already has a program named {name}")));
        }
        let accept = |source: &Path| package.iter().try_for_each(|it| package::adopt(it, source));
        Problem::named(&folder::create(folder, draft, &self.start, accept)?.to_string_lossy())
    }

    /// Whether a new binary of this name would clash with one that is elsewhere in the package.
    fn is_a_programs(&self, slug: &str) -> bool {
        let Home::Folder { folder, package: Some(root) } = &self.home else { return false };
        *folder == root.join(package::BINARIES) && package::has_program(root, slug)
    }

    /// Moves on to `slug-2`, `slug-3` and so on while the slug is some other problem's.
    pub fn avoid_taken_slugs(&self, draft: &mut Draft) {
        let first = draft.slug.clone();
        for number in 2.. {
            let is_taken = match (self.find(&draft.slug), &self.home) {
                (Some(old), _) => !old.is_ok_and(|old| draft.is_same_as(&old.settings)),
                (None, Home::Checkout(workspace)) => checkout::is_taken(workspace, &draft.slug),
                (None, Home::Folder { folder, .. }) => {
                    folder::file_in_the_way(folder, &draft.slug).is_some()
                }
            };
            if !is_taken {
                return;
            }
            // A slug may have 64 characters.
            draft.slug = format!("{first:.56}-{number}");
        }
    }
}

/// The folder's path without links, as far as it exists.
fn whole(folder: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|it| it.is_dir()).unwrap_or(&folder);
    Ok(existing.canonicalize()?.join(folder.strip_prefix(existing)?).components().collect())
}
