//! The students in a class's folder, and their files.

use super::practice::{Course, files_in, has_begun};
use crate::common::locale::say;
use crate::common::messages::{usage_error, warn};
use crate::common::{files, text};
use crate::problem::{Language, Problem, Program, Role, Submission};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Student {
    /// The name of her folder or file, made safe to print.
    pub name: String,
    work: Work,
}

enum Work {
    /// A folder that is laid out as `practice/` is.
    Folder(PathBuf),
    /// One file, for the one lesson that is graded.
    File(PathBuf),
}

impl Student {
    /// With `only_lesson`, a file that is directly in the folder is a student too. Any program that
    /// is not graded gets a warning.
    pub fn all_in(folder: &Path, course: &Course, only_lesson: Option<usize>) -> Result<Vec<Self>> {
        let shown = text::path(folder);
        let entries = folder.canonicalize().and_then(|folder| folder.read_dir());
        let entries = entries
            .map_err(|_| usage_error(say!("no folder {shown}", "没有 {shown} 这个文件夹")))?;
        let mut students = Vec::new();
        for entry in entries.flatten().sorted_by_key(|entry| entry.file_name()) {
            let (path, name) =
                (entry.path(), text::printable(&entry.file_name().to_string_lossy()));
            if name.starts_with('.') {
                continue;
            } else if path.is_dir() {
                // She may have handed in a folder that has her `practice/`.
                let own = Some(path.join("practice")).filter(|it| it.is_dir()).unwrap_or(path);
                warn_of_strays(&own, course)?;
                students.push(Student { name, work: Work::Folder(own) });
            } else if only_lesson.is_some() {
                students.push(Student { name, work: Work::File(path) });
            } else {
                warn(say!(
                    "{name} is skipped: a student is a folder, unless P= names the lesson",
                    "已跳过 {name}：每个学生要有一个文件夹，除非用 P= 指定了是哪一课",
                ));
            }
        }
        match students.is_empty() {
            true => Err(usage_error(say!("no student in {shown}", "{shown} 里没有学生"))),
            false => Ok(students),
        }
    }

    pub fn attempts_at(&self, lesson: &Problem) -> Vec<Submission> {
        let (files, role) = match &self.work {
            Work::Folder(folder) => (files_in(folder, lesson), Role::Attempt),
            Work::File(file) => (vec![file.clone()], Role::Homework),
        };
        let files = files.into_iter().filter(|file| has_begun(file));
        files.map(|file| Submission::for_lesson(lesson, Program { file, role })).collect()
    }
}

fn warn_of_strays(folder: &Path, course: &Course) -> Result<()> {
    let known = course.lessons.iter().flat_map(|lesson| files_in(folder, lesson)).collect_vec();
    let example =
        format!("{:02}-{}.cpp", course.lessons[0].lesson_number(), course.lessons[0].name);
    for file in files::list(folder, usize::MAX)? {
        if Language::of(&file).is_some() && !known.contains(&file) {
            let file = text::path(&file);
            warn(say!(
                "{file} is not graded: a lesson's file is in the student's own folder, with a name such as {example}",
                "{file} 没有评分：每课的程序要直接放在学生的文件夹里，文件名形如 {example}",
            ));
        }
    }
    Ok(())
}
