//! The learner's files in `practice/`. They are only ever created, and they alone say what is done.

use super::{Progress, Statement, rendered};
use crate::common::locale::{either, say};
use crate::common::messages::{usage_error, warn};
use crate::common::{files, text};
use crate::compile::Cache;
use crate::problem::{
    Language, LanguageInfo, Problem, Program, Role, Submission, Workspace, pairs,
};
use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

const COMMENT_WIDTH: usize = 74;

pub struct Course {
    /// The lessons are in the order of their numbers.
    pub lessons: Vec<Problem>,
    pub root: PathBuf,
    pub progress: Progress,
}

impl Course {
    pub fn here() -> Result<Self> {
        let workspace = Workspace::here()?;
        let problems = Problem::select(None)?.into_iter().filter_map(|(name, problem)| {
            problem
                .inspect_err(|error| {
                    warn(say!("{name} is left out: {error:#}", "已跳过 {name}：{error:#}"))
                })
                .ok()
        });
        let lessons = problems.filter(|problem| problem.settings.lesson.is_some());
        let lessons = lessons.sorted_by_key(|lesson| lesson.settings.lesson).collect_vec();
        if lessons.is_empty() {
            return Err(usage_error(either(
                "there is no course: no problem's manifest has a `lesson`",
                "没有课程：没有哪道题的配置里写了 `lesson`",
            )));
        }
        let progress = Progress::new(&Cache::of(Some(&workspace))?);
        Ok(Course { lessons, root: workspace.root, progress })
    }

    /// Finds a lesson by its number, its slug or a judge's id. It is in its home judge's format
    /// whichever names it.
    pub fn index_of(&self, name: &str) -> Result<usize> {
        let name = Problem::named(name)?.name;
        let found = self.lessons.iter().position(|lesson| lesson.name == name);
        found.ok_or_else(|| {
            usage_error(say!("{name} is not a lesson of the course", "{name} 不是课程里的一课"))
        })
    }

    pub fn practice_folder(&self) -> PathBuf {
        self.root.join("practice")
    }

    pub fn files_of(&self, lesson: &Problem) -> Vec<PathBuf> {
        files_in(&self.practice_folder(), lesson)
    }

    /// The lesson's files that have more than their skeleton, as they are tested.
    pub fn attempts_at(&self, lesson: &Problem) -> Vec<Submission> {
        let files = self.files_of(lesson).into_iter().filter(|file| has_begun(file));
        files
            .map(|file| Submission::for_lesson(lesson, Program { file, role: Role::Attempt }))
            .collect()
    }

    /// The index of the first lesson that is not done, as far as that is known without testing.
    pub fn first_open_lesson(&self) -> Option<usize> {
        self.lessons.iter().position(|lesson| {
            !self.attempts_at(lesson).iter().any(|it| self.progress.seems_to_pass(&it.program.file))
        })
    }

    /// What a lesson adds to those before it, from its row in the README's table.
    pub fn summary_of(&self, lesson: &Problem) -> Option<String> {
        let readme =
            files::read_text(&self.root.join(either("README.md", "README.zh-CN.md"))).ok()?;
        let link = format!("(problems/{}/README", lesson.name);
        let row = readme.lines().find(|line| line.starts_with('|') && line.contains(&link))?;
        let mut cells = row.split('|').skip_while(|cell| !cell.contains(&link));
        cells.find(|cell| !cell.contains("](")).map(|cell| text::printable(cell.trim()))
    }

    /// The language of the file that was saved last. Among equals, the latest lesson decides.
    pub fn last_language(&self) -> Option<Language> {
        let files = self.lessons.iter().filter_map(|it| self.files_of(it).into_iter().next());
        Language::of(&files.max_by_key(|file| saved_at(file))?)
    }

    /// The lesson's file in this language, which is made if there is none.
    pub fn file_for(&self, lesson: &Problem, language: Language) -> Result<PathBuf> {
        let mut known = self.files_of(lesson).into_iter();
        if let Some(file) = known.find(|file| Language::of(file) == Some(language)) {
            return Ok(file);
        }
        let (number, extension) = (lesson.lesson_number(), language.info().extensions[0]);
        let file = self.practice_folder().join(format!("{number:02}-{}.{extension}", lesson.name));
        let content = skeleton(&Statement::of(lesson)?, language);
        files::create_all([(file.clone(), content.as_bytes())].into_iter())
            .with_context(|| files::cannot_write(&file))?;
        Ok(file)
    }
}

/// A lesson's files in a folder, the one saved last first. The number before the slug does not matter.
pub fn files_in(folder: &Path, lesson: &Problem) -> Vec<PathBuf> {
    let is_of_lesson = |file: &PathBuf| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let slug = stem.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('-');
        slug == Some(&lesson.name) && Language::of(file).is_some() && file.is_file()
    };
    let files = folder.read_dir().into_iter().flatten().flatten();
    let files = files.map(|entry| entry.path()).filter(is_of_lesson);
    files.sorted_by_key(|file| (saved_at(file), file.clone())).rev().collect()
}

/// Whether a file has other code than its skeleton. Comments do not count, as the header depends on
/// the user's language.
pub fn has_begun(file: &Path) -> bool {
    let (Some(language), Ok(text)) = (Language::of(file), pairs::read(file)) else { return true };
    let LanguageInfo { skeleton, comment: [open, close], .. } = language.info();
    let is_code =
        |line: &&str| !(line.is_empty() || line.starts_with(open) && line.ends_with(close));
    let text = String::from_utf8_lossy(&text);
    !text.lines().map(str::trim).filter(is_code).eq(skeleton.lines().map(str::trim).filter(is_code))
}

fn saved_at(file: &Path) -> Option<std::time::SystemTime> {
    file.metadata().and_then(|about| about.modified()).ok()
}

fn skeleton(statement: &Statement, language: Language) -> String {
    let info = language.info();
    let header = format!("{}\n\n{}", statement.title, statement.task());
    let header = strip_str(&rendered(&header, COMMENT_WIDTH)).to_string();
    // A backslash would join two lines in C, and begin an escape in Java.
    let (header, [open, close]) =
        (header.replace('\\', "＼").replace("*/", "* /").replace("/*", "/ *"), info.comment);
    let comment = |line: &str| match line {
        "" if !close.is_empty() => String::new(),
        _ => format!("{open} {line} {close}").trim_end().to_string(),
    };
    format!("{}\n\n{}", header.lines().map(comment).join("\n"), info.skeleton)
}
