//! The learner's files in `practice/`. They are only ever created, and they alone say what is done.

use super::{Statement, rendered};
use crate::common::messages::{usage_error, warn};
use crate::common::{files, text};
use crate::compile::Cache;
use crate::problem::{Language, Problem, Workspace};
use anstream::adapter::strip_str;
use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use std::path::{Path, PathBuf};

const COMMENT_WIDTH: usize = 90;

pub struct Course {
    /// The lessons are in the order of their numbers.
    pub lessons: Vec<Problem>,
    folder: PathBuf,
    cache: Cache,
}

impl Course {
    pub fn here() -> Result<Self> {
        let workspace = Workspace::here()?;
        let problems = Problem::select(None)?.into_iter().filter_map(|(name, problem)| {
            problem.inspect_err(|error| warn(format!("{name} is left out: {error:#}"))).ok()
        });
        let lessons = problems.filter(|problem| problem.settings.lesson.is_some());
        let lessons = lessons.sorted_by_key(|lesson| lesson.settings.lesson).collect_vec();
        if lessons.is_empty() {
            return Err(usage_error("there is no course: no problem's manifest has a `lesson`"));
        }
        let (folder, cache) = (workspace.root.join("practice"), Cache::of(Some(&workspace))?);
        Ok(Course { lessons, folder, cache })
    }

    /// A lesson's files, the one saved last first. The number before the slug does not matter.
    pub fn files_of(&self, lesson: &Problem) -> Vec<PathBuf> {
        let is_of_lesson = |file: &PathBuf| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let slug = stem.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('-');
            slug == Some(&lesson.name) && Language::of(file).is_some() && file.is_file()
        };
        let files = self.folder.read_dir().into_iter().flatten().flatten();
        let files = files.map(|entry| entry.path()).filter(is_of_lesson);
        files.sorted_by_key(|file| (saved_at(file), file.clone())).rev().collect()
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
        let file = self.folder.join(format!("{number:02}-{}.{extension}", lesson.name));
        let content = skeleton(&Statement::of(lesson)?, language);
        files::create_all([(file.clone(), content.as_bytes())].into_iter())
            .with_context(|| format!("cannot create {}", text::path(&file)))?;
        Ok(file)
    }

    /// Whether it is still as it was made, with nothing to test.
    pub fn is_untouched(&self, lesson: &Problem, file: &Path) -> bool {
        let made = Statement::of(lesson).ok().zip(Language::of(file));
        made.is_some_and(|(it, language)| {
            files::read_text(file).is_ok_and(|text| text == skeleton(&it, language))
        })
    }

    /// Whether a file passes. A pass is kept in the cache by content, which only saves time.
    pub fn passes(&self, lesson: &Problem, file: &Path, test: impl FnOnce() -> bool) -> bool {
        let key = Self::key(lesson, file);
        let run = |_: &Path| match test() && key == Self::key(lesson, file) {
            true => Ok(()),
            false => Err(anyhow!("it fails, or has been saved again meanwhile")),
        };
        self.cache.entry(("passes", &key), run).is_ok()
    }

    fn key(lesson: &Problem, file: &Path) -> String {
        let files = lesson.files().into_iter().sorted().chain([file.into()]);
        let contents = files.map(|file| std::fs::read(file).ok()).collect_vec();
        files::digest((contents, file.extension()))
    }
}

fn saved_at(file: &Path) -> Option<std::time::SystemTime> {
    file.metadata().and_then(|about| about.modified()).ok()
}

fn skeleton(statement: &Statement, language: Language) -> String {
    let info = language.info();
    let header = format!("{}\n\n{}", statement.title, statement.brief());
    let header = strip_str(&rendered(&header, COMMENT_WIDTH)).to_string();
    // A backslash would join two lines in C, and begin an escape in Java.
    let (header, [open, close]) = (header.replace('\\', "＼").replace("*/", "* /"), info.comment);
    let comment = |line: &str| match line {
        "" if !close.is_empty() => String::new(),
        _ => format!("{open} {line} {close}").trim_end().to_string(),
    };
    format!("{}\n\n{}", header.lines().map(comment).join("\n"), info.skeleton)
}
