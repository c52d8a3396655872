//! The course as a static site. This lays out the files that exist as a book, and mdBook builds it.

mod chapters;
mod links;

use crate::common::locale::{self, Locale, either, say};
use crate::common::{files, text};
use crate::course::Course;
use crate::problem::Problem;
use anyhow::{Context, Result};
use judge_toolchain::succeed;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use toml::toml;

/// mdBook has its own few words in English only. These are the ones that a reader meets.
const MDBOOK_IN_CHINESE: &str = include_str!("../../assets/book/mdbook.zh-CN.toml");

pub fn ensure_mdbook() -> Result<()> {
    succeed(Command::new("mdbook").arg("--version")).map(drop).ok().context(either(
        "the book needs mdBook; to install it, run `cargo install --locked mdbook`",
        "生成电子书需要 mdBook，请运行 `cargo install --locked mdbook` 安装",
    ))
}

/// Writes the site into a folder. `player` gives a lesson's player in the current language, if it has one.
pub fn write(
    course: &Course,
    site: &Path,
    mut player: impl FnMut(&Problem) -> Result<Option<String>>,
) -> Result<()> {
    let users = locale::current().unwrap_or(Locale::English);
    let written = [Locale::English, Locale::Chinese].into_iter().try_for_each(|locale| {
        locale::set(locale);
        in_current_language(course, &site.join(locale.code()), &mut player)
    });
    locale::set(users);
    written?;
    files::generate(&site.join("index.html"), include_str!("../../assets/book/index.html"))
}

fn in_current_language(
    course: &Course,
    destination: &Path,
    player: &mut impl FnMut(&Problem) -> Result<Option<String>>,
) -> Result<()> {
    let project = tempfile::tempdir().map_err(files::explained)?;
    let source = project.path().join("src");
    let mut chapters = chapters::front_matter(course, &source)?;
    for lesson in &course.lessons {
        let name = &lesson.name;
        let page =
            player(lesson).with_context(|| say!("{name} cannot be drawn", "画不出 {name}"))?;
        page.iter().try_for_each(|page| {
            files::generate(&source.join(format!("players/{name}.html")), page)
        })?;
        chapters.push(chapters::lesson(course, lesson, page.is_some(), &source)?);
    }
    for chapter in &chapters {
        files::generate(&source.join(&chapter.file), &chapter.markdown)?;
    }
    files::generate(&source.join("SUMMARY.md"), chapters::summary(&chapters))?;
    files::generate(&project.path().join("book.css"), include_str!("../../assets/book/book.css"))?;
    files::generate(&project.path().join("book.toml"), settings(&chapters[0].title))?;

    succeed(
        Command::new("mdbook").arg("build").arg(project.path()).arg("--dest-dir").arg(destination),
    )
    .with_context(|| {
        format!("{} {}", either("mdBook cannot write", "mdBook 无法写入"), text::path(destination))
    })?;
    if locale::current() == Some(Locale::Chinese) { translate_mdbook(destination) } else { Ok(()) }
}

fn settings(title: &str) -> String {
    let language = either("en", "zh-CN");
    let table = toml! {
        [book]
        title = title
        language = language
        // A `{{#include}}` in a statement or a program stays text.
        [build]
        use-default-preprocessors = false
        create-missing = false
        [output.html]
        additional-css = ["book.css"]
        input-404 = ""
        no-section-label = true
        smart-punctuation = false
        // The playground needs the network. The search knows no Chinese words, and would show hints.
        playground = { runnable = false }
        search = { enable = false }
    };
    table.to_string()
}

fn translate_mdbook(folder: &Path) -> Result<()> {
    let words: BTreeMap<String, String> = toml::from_str(MDBOOK_IN_CHINESE)?;
    for file in files::list(folder, 1)?.iter().filter(|it| it.extension() == Some("html".as_ref()))
    {
        let page =
            words.iter().fold(files::read_text(file)?, |page, (old, new)| page.replace(old, new));
        files::generate(file, page)?;
    }
    Ok(())
}
