//! A lesson's README, taken apart. `docs/problems.md` gives its shape.

use crate::common::locale::{self, say};
use crate::common::{files, text};
use crate::problem::Problem;
use anyhow::{Context, Result};
use itertools::Itertools;

/// The sections from the first on: the input, the output, the limits and the sample.
const SECTIONS_OF_THE_TASK: usize = 4;

/// Each part is Markdown.
pub struct Statement {
    pub title: String,
    story: String,
    /// Each begins with its heading's text.
    sections: Vec<String>,
    pub hints: Vec<String>,
}

impl Statement {
    /// Reads the statement in the user's language, or else in English.
    pub fn of(lesson: &Problem) -> Result<Self> {
        let wanted = lesson.folder.join(locale::either("README.md", "README.zh-CN.md"));
        let file = if wanted.exists() { wanted } else { lesson.folder.join("README.md") };
        let markdown = files::read_text(&file)?.replace("\r\n", "\n");
        Self::parse(&markdown).with_context(|| {
            let file = text::path(&file);
            say!("{file} has no `# Title`", "{file} 没有标题（以 `#` 开头的一行）")
        })
    }

    fn parse(markdown: &str) -> Option<Self> {
        let mut sections = markdown.split("\n## ");
        let (title, story) = sections.next()?.split_once("# ")?.1.split_once('\n')?;
        let is_links = |paragraph: &&str| paragraph.trim_start().starts_with('[');
        let hints = markdown.split("<summary>").skip(1).filter_map(|hint| {
            let (summary, body) = hint.split_once("</details>")?.0.split_once("</summary>")?;
            Some(format!("## {summary}\n{body}"))
        });
        Some(Statement {
            title: title.into(),
            story: story.split("\n\n").skip_while(is_links).join("\n\n"),
            sections: sections.map(String::from).collect(),
            hints: hints.collect(),
        })
    }

    /// All that it takes to solve the problem, and no hint.
    pub fn task(&self) -> String {
        let sections =
            self.sections.iter().take(SECTIONS_OF_THE_TASK).filter(|it| !it.contains("<summary>"));
        sections.fold(self.story.clone(), |task, section| format!("{task}\n## {section}"))
    }
}
