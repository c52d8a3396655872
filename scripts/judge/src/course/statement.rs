//! A lesson's README, taken apart. `docs/problems.md` gives its shape.

use crate::common::{files, locale, text};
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
        Self::parse(&markdown).with_context(|| format!("{} has no `# Title`", text::path(&file)))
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
        self.story.clone() + &self.first_sections(SECTIONS_OF_THE_TASK)
    }

    /// The story, the input and the output.
    pub fn brief(&self) -> String {
        self.story.clone() + &self.first_sections(2)
    }

    fn first_sections(&self, count: usize) -> String {
        let sections = self.sections.iter().take(count).filter(|it| !it.contains("<summary>"));
        sections.map(|section| format!("\n## {section}")).collect()
    }
}
