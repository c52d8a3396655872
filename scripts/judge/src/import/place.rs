//! Where a new problem goes: into the checkout, or else into the current folder.

use super::draft::Draft;
use super::sources::Start;
use super::{checkout, current_folder};
use crate::common::messages::usage_error;
use crate::problem::{Language, Problem, Workspace};
use anyhow::Result;
use std::path::Path;

pub struct Place {
    workspace: Option<Workspace>,
    pub start: Start,
}

impl Place {
    pub fn here(template: Option<&str>, language: Option<&str>) -> Result<Self> {
        let language = language.map_or(Ok(Language::Rust), Language::named)?;
        let workspace = Workspace::around(Path::new("."));
        if workspace.is_some() && language != Language::Rust {
            return Err(usage_error(
                "a checkout's problems are in Rust; test a file in another language with VS=",
            ));
        }
        Ok(Place { workspace, start: Start::new(template, language)? })
    }

    pub fn is_checkout(&self) -> bool {
        self.workspace.is_some()
    }

    /// The problem of this name, if there is one.
    pub fn find(&self, slug: &str) -> Option<Result<Problem>> {
        let name = match &self.workspace {
            Some(workspace) => workspace.problem_folder(slug).exists().then(|| slug.into()),
            None => current_folder::source_of(slug, self.start.language),
        };
        name.map(|name| Problem::named(&name))
    }

    /// It replaces nothing.
    pub fn create(&self, draft: &Draft) -> Result<Problem> {
        Problem::named(&match &self.workspace {
            Some(workspace) => checkout::create(workspace, draft, self.start)?,
            None => current_folder::create(draft, self.start)?,
        })
    }

    /// Moves on to `slug-2`, `slug-3` and so on while the slug is some other problem's.
    pub fn avoid_taken_slugs(&self, draft: &mut Draft) {
        let first = draft.slug.clone();
        for number in 2.. {
            let is_taken = match (self.find(&draft.slug), &self.workspace) {
                (Some(old), _) => !old.is_ok_and(|old| draft.is_same_as(&old.settings)),
                (None, Some(workspace)) => checkout::is_taken(workspace, &draft.slug),
                (None, None) => current_folder::file_in_the_way(&draft.slug).is_some(),
            };
            if !is_taken {
                return;
            }
            // A slug may have 64 characters.
            draft.slug = format!("{first:.56}-{number}");
        }
    }
}
