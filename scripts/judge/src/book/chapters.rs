//! The book's pages, as Markdown in the current language.

use super::links::{TEMPLATES_PAGE, TOUR_PAGE, for_book, lesson_page};
use crate::common::locale::{either, say};
use crate::common::{files, text};
use crate::course::{Course, Statement};
use crate::problem::Problem;
use anyhow::Result;
use bfs_kit::sources::TEMPLATES;
use itertools::Itertools;
use std::path::Path;

pub struct Chapter {
    pub title: String,
    pub file: String,
    pub markdown: String,
}

/// A lesson's solutions: the file, its language for the highlighter, and that language's name.
pub const SOLUTIONS: [(&str, &str, &str); 2] =
    [("solution.cpp", "cpp", "C++"), ("src/main.rs", "rust", "Rust")];

/// The first page, the tour and the templates. Their images are copied to `source`.
pub fn front_matter(course: &Course, source: &Path) -> Result<Vec<Chapter>> {
    let tour = course.root.join(either("docs/bfs.md", "docs/bfs.zh-CN.md"));
    let markdown = for_book(&read(&tour)?, &tour, course, source)?;
    let tour = Chapter { title: title_of(&markdown), file: TOUR_PAGE.into(), markdown };
    Ok(vec![first_page(course, source)?, tour, templates()])
}

/// The README's title and first paragraph, and a table of the lessons.
fn first_page(course: &Course, source: &Path) -> Result<Chapter> {
    let file = course.root.join(either("README.md", "README.zh-CN.md"));
    let opening = read(&file)?.split("\n\n").take(3).join("\n\n");
    let mut markdown = for_book(&opening, &file, course, source)?;
    markdown += &say!(
        "\n\nBegin with [the tour]({TOUR_PAGE}). Each lesson then has its statement, a player that steps through the \
         search, and folded away its hints and solutions.\n\n| | Lesson | What it adds |\n|--:|---|---|\n",
        "\n\n请先读[导览]({TOUR_PAGE})。每一课都有题面、可以单步播放的搜索过程，以及折叠起来的提示和题解。\
         \n\n| | 题目 | 新的内容 |\n|--:|---|---|\n",
    );
    for lesson in &course.lessons {
        let (number, title) = (lesson.lesson_number(), escaped(&Statement::of(lesson)?.title));
        let summary = escaped(&course.summary_of(lesson).unwrap_or_default());
        markdown += &format!("| {number} | [{title}]({}) | {summary} |\n", lesson_page(lesson));
    }
    Ok(Chapter { title: title_of(&opening), file: "index.md".into(), markdown })
}

fn templates() -> Chapter {
    let title = say!("Templates", "比赛模板");
    let about = either(
        "Each is a whole Rust program for a contest. Paste it, and change the lines that are marked `EDIT`.",
        "这些是比赛用的 Rust 程序，注释是英文的。写 C++ 的读者可以跳过这一页，每一课都有 C++ 题解。",
    );
    let sections =
        TEMPLATES.iter().map(|(name, code)| format!("## {name}\n\n{}", fenced(code, "rust")));
    let markdown = format!("# {title}\n\n{about}\n\n{}", sections.format("\n"));
    Chapter { title, file: TEMPLATES_PAGE.into(), markdown }
}

/// All but the statement is in a part that is not printed.
pub fn lesson(
    course: &Course,
    lesson: &Problem,
    has_player: bool,
    source: &Path,
) -> Result<Chapter> {
    let Statement { title, file, links, body, hints_section, .. } = Statement::of(lesson)?;
    let title = format!("{}. {title}", lesson.lesson_number());
    let mut rest = String::new();
    if has_player {
        let (heading, address) = (
            either("The search on the sample", "样例的搜索过程"),
            text::markup(&format!("players/{}.html", lesson.name)),
        );
        let alone = either("Open it on a page of its own", "单独打开这个动画");
        rest += &format!(
            "## {heading}\n\n<iframe src=\"{address}\" title=\"{heading}\" loading=\"lazy\"></iframe>\n<p><a href=\"{address}\">{alone}</a></p>\n\n"
        );
    }
    rest += &for_book(&hints_section, &file, course, source)?;
    rest += &format!("\n\n## {}\n\n", either("Solutions", "题解"));
    for (name, language, label) in
        SOLUTIONS.into_iter().filter(|it| lesson.folder.join(it.0).exists())
    {
        let code = fenced(&read(&lesson.folder.join(name))?, language);
        rest += &format!(
            "<details id=\"{language}\">\n<summary>{label}</summary>\n\n{code}\n</details>\n\n"
        );
    }
    let (links, body) =
        (for_book(&links, &file, course, source)?, for_book(&body, &file, course, source)?);
    let markdown = format!(
        "# {}\n\n{}\n\n{body}\n\n{}",
        escaped(&title),
        not_printed(&links),
        not_printed(&rest)
    );
    Ok(Chapter { title, file: lesson_page(lesson), markdown })
}

pub fn summary(chapters: &[Chapter]) -> String {
    chapters.iter().map(|it| format!("- [{}]({})\n", escaped(&it.title), it.file)).collect()
}

fn read(file: &Path) -> Result<String> {
    Ok(files::read_text(file)?.replace("\r\n", "\n"))
}

fn title_of(markdown: &str) -> String {
    markdown.lines().find_map(|line| line.split_once("# ")).unwrap_or_default().1.into()
}

fn not_printed(markdown: &str) -> String {
    format!("<div class=\"not-printed\">\n\n{markdown}\n\n</div>")
}

/// The fence is longer than any run of backticks in the code.
fn fenced(code: &str, language: &str) -> String {
    let longest = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end())
}

/// Keeps a text from being read as Markdown or as HTML.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|it| it.is_ascii_punctuation().then_some('\\').into_iter().chain([it]))
        .collect()
}
