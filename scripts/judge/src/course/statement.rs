//! A lesson's README, taken apart. `docs/problems.md` gives its shape.

use crate::common::locale::{self, say};
use crate::common::{files, text};
use crate::problem::Problem;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::PathBuf;

/// The sections from the first on: the input, the output, the limits and the sample.
const SECTIONS_OF_THE_TASK: usize = 4;

/// Each part is Markdown.
pub struct Statement {
    /// The file that it was read from.
    pub file: PathBuf,
    pub title: String,
    /// The line of links to the other language and to the solutions.
    pub links: String,
    /// The story and all sections but the hints.
    pub body: String,
    /// The section with the hints, as it was written.
    pub hints_section: String,
    pub hints: Vec<String>,
}

impl Statement {
    /// Reads the statement in the user's language, or else in English.
    pub fn of(lesson: &Problem) -> Result<Self> {
        let wanted = lesson.folder.join(locale::either("README.md", "README.zh-CN.md"));
        let file = if wanted.exists() { wanted } else { lesson.folder.join("README.md") };
        let (markdown, name) = (files::read_text(&file)?.replace("\r\n", "\n"), text::path(&file));
        Self::parse(&markdown, file).with_context(|| {
            say!("{name} has no `# Title`", "{name} 没有标题（以 `#` 开头的一行）")
        })
    }

    fn parse(markdown: &str, file: PathBuf) -> Option<Self> {
        let (title, rest) = markdown.split_once("# ")?.1.split_once('\n')?;
        let rest = rest.trim_start();
        let (links, rest) =
            rest.split_once("\n\n").filter(|_| rest.starts_with('[')).unwrap_or(("", rest));
        let first_hint = rest.find("<details>").map(|at| rest[..at].rfind("\n## ").unwrap_or(at));
        let (body, hints_section) = rest.split_at(first_hint.unwrap_or(rest.len()));
        let hints = hints_section.split("<summary>").skip(1).filter_map(|hint| {
            let (summary, body) = hint.split_once("</details>")?.0.split_once("</summary>")?;
            Some(format!("## {summary}\n{body}"))
        });
        Some(Statement {
            file,
            title: title.into(),
            links: links.into(),
            body: body.into(),
            hints_section: hints_section.into(),
            hints: hints.collect(),
        })
    }

    /// All that it takes to solve the problem, and no hint.
    pub fn task(&self) -> String {
        self.body.split("\n## ").take(1 + SECTIONS_OF_THE_TASK).join("\n## ")
    }
}
