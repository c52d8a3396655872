//! The programs that a new problem starts with.

use super::draft::Draft;
use super::templates;
use crate::common::messages::usage_error;
use crate::common::{files, text};
use crate::problem::{GENERATOR, Language, REFERENCE};
use anyhow::Result;
use std::path::Path;

pub const CHECKER: &str = "checker.rs";
pub const INTERACTOR: &str = "interactor.rs";
const BINARY: &str = include_str!("../../assets/binary.rs");

/// A file to fill in, by the name that it has in a problem's folder.
pub struct Helper {
    pub name: String,
    pub text: &'static str,
    /// What its author has to do there.
    pub task: &'static str,
}

/// The solution as it starts.
pub struct Start {
    pub language: Language,
    pub text: String,
    /// Cargo is going to build its files, so they may count on no crate.
    pub is_in_package: bool,
}

impl Start {
    /// `template` is the name of one of ours, or else the user's own file.
    pub fn new(template: Option<&str>, language: Language, is_in_package: bool) -> Result<Self> {
        let text = match (template, language) {
            (Some(file), _) if file.contains(['.', '/']) => own_template(file.as_ref(), language)?,
            (Some(name), Language::Rust) => templates::named(name)?.into(),
            (Some(_), _) => return Err(usage_error("the templates are in Rust only")),
            (None, Language::Rust) if is_in_package => BINARY.into(),
            (None, Language::Rust) => include_str!("../../assets/skeleton.rs").into(),
            (None, other) => other.info().skeleton.into(),
        };
        Ok(Start { language, text, is_in_package })
    }

    pub fn extension(&self) -> &'static str {
        self.language.info().extensions[0]
    }

    /// The helpers that the draft asks for.
    pub fn helpers(&self, draft: &Draft) -> Vec<Helper> {
        let generator = match self.language {
            Language::C | Language::Cpp => {
                (GENERATOR.replace(".rs", ".cpp"), include_str!("../../assets/generate.cpp"))
            }
            _ => (GENERATOR.into(), include_str!("../../assets/generate.rs")),
        };
        let reference = match self.language {
            Language::Rust if self.is_in_package => BINARY,
            Language::Rust => include_str!("../../assets/reference.rs"),
            other => other.info().skeleton,
        };
        let reference = (REFERENCE.replace(".rs", &format!(".{}", self.extension())), reference);
        let checker = (CHECKER.into(), include_str!("../../assets/checker.rs"));
        let interactor = (INTERACTOR.into(), include_str!("../../assets/interactor.rs"));
        let Draft { has_generator, has_checker, is_interactive, .. } = *draft;
        let all = [
            (has_checker, checker, "say what a right answer is"),
            (is_interactive, interactor, "play the judge's side"),
            (has_generator, generator, "print a random input"),
            (has_generator && !is_interactive, reference, "solve it in the plainest way"),
        ];
        let wanted = all.into_iter().filter(|(is_wanted, ..)| *is_wanted);
        wanted.map(|(_, (name, text), task)| Helper { name, text, task }).collect()
    }
}

fn own_template(file: &Path, language: Language) -> Result<String> {
    if let Some(own) = Language::of(file).filter(|&own| own != language) {
        let (file, own, wanted) = (text::path(file), own.info().name, language.info().name);
        return Err(usage_error(format!("{file} is {own}, and the new file is to be {wanted}")));
    }
    files::read_text(&files::existing(file)?)
}
