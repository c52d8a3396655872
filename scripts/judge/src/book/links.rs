//! Makes the links between the checkout's files lead to the book's pages.

use super::chapters::SOLUTIONS;
use crate::common::locale::either;
use crate::common::{files, text};
use crate::course::Course;
use crate::problem::Problem;
use anyhow::Result;
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::path::Path;

pub const TOUR_PAGE: &str = "tour.md";
pub const TEMPLATES_PAGE: &str = "templates.md";

pub fn lesson_page(lesson: &Problem) -> String {
    format!("lesson-{}.md", lesson.name)
}

/// Rewrites the Markdown that was read from `file`. A link to what the book lacks becomes its text,
/// and an image is copied to `source`.
pub fn for_book(markdown: &str, file: &Path, course: &Course, source: &Path) -> Result<String> {
    let (mut rewritten, mut done) = (String::new(), 0);
    for (event, place) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        // Chinese has no space where a line ends, and a browser would show one.
        let before = &markdown[..place.start];
        if event == Event::SoftBreak && place.start >= done && text::ends_in_chinese(before) {
            rewritten += &before[done..];
            done = markdown.len() - markdown[place.end..].trim_start_matches(' ').len();
        }
        let Event::Start(tag @ (Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })) = &event
        else {
            continue;
        };
        let is_local = !dest_url.contains(':') && !dest_url.starts_with('#') && place.start >= done;
        let Some((label, _)) = markdown[place.clone()].rsplit_once("](").filter(|_| is_local)
        else {
            continue;
        };
        let (path, fragment) = dest_url.split_at(dest_url.find('#').unwrap_or(dest_url.len()));
        let target = file.with_file_name(path).canonicalize().unwrap_or_default();
        let address = if let (Tag::Image { .. }, Some(name)) = (tag, target.file_name()) {
            files::generate(&source.join(name), files::read(&target)?)?;
            Some(name.display().to_string())
        } else {
            page_of(&target, course).map(|page| page + fragment)
        };
        rewritten += &markdown[done..place.start];
        rewritten += &address
            .map_or(label.trim_start_matches(['!', '[']).into(), |it| format!("{label}]({it})"));
        done = place.end;
    }
    Ok(rewritten + &markdown[done..])
}

/// The page that shows a file of the checkout, if the book has one.
fn page_of(file: &Path, course: &Course) -> Option<String> {
    // A page in the other language is in the other book.
    let in_its_language = |page: &str| {
        let is_chinese = file.to_string_lossy().ends_with(".zh-CN.md");
        let other = either("../zh/", "../en/");
        Some(if is_chinese == either(false, true) { page.into() } else { format!("{other}{page}") })
    };
    if let Some(lesson) = course.lessons.iter().find(|lesson| file.starts_with(&lesson.folder)) {
        return match file.strip_prefix(&lesson.folder).ok()?.to_str()? {
            "README.md" | "README.zh-CN.md" => in_its_language(&lesson_page(lesson)),
            name => Some(format!(
                "{}#{}",
                lesson_page(lesson),
                SOLUTIONS.iter().find(|it| it.0 == name)?.1
            )),
        };
    }
    match file.strip_prefix(&course.root).ok()?.to_str()? {
        "README.md" | "README.zh-CN.md" => in_its_language("index.md"),
        "docs/bfs.md" | "docs/bfs.zh-CN.md" => in_its_language(TOUR_PAGE),
        name => Some(format!(
            "{TEMPLATES_PAGE}#{}",
            name.strip_prefix("bfs-kit/templates/")?.strip_suffix(".rs")?
        )),
    }
}
