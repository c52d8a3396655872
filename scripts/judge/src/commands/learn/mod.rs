//! `judge learn` and `judge hint`: the course, a lesson at a time.

mod jobs;
mod overview;
mod page;
mod screen;

use crate::common::locale::{self, Locale, say};
use crate::common::messages::{usage_error, warn};
use crate::course::{Course, Statement};
use crate::problem::{LANGUAGES, Language, Workspace};
use crate::process::{Key, Runner, Terminal};
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use overview::Overview;
use page::{Page, print_markdown};
use screen::Screen;
use std::num::NonZeroUsize;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// A lesson's number, slug or id [default: the first that is not done]
    lesson: Option<String>,
    /// The language to write in: c, cpp, java, py or rs [default: the one last used]
    #[arg(long = "in", value_name = "LANGUAGE")]
    language: Option<String>,
}

#[derive(clap::Args)]
pub struct HintArguments {
    /// A lesson's number, slug or id [default: the first that is not done]
    lesson: Option<String>,
    /// Show the hints up to this one
    #[arg(long, value_name = "N", default_value = "1")]
    step: NonZeroUsize,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let mut terminal = Terminal::open();
    if let (Some(terminal), None) = (&mut terminal, locale::current()) {
        let Some(choice) = ask(terminal, "Language / 语言", &["English", "中文"]) else {
            return Ok(true);
        };
        locale::remember([Locale::English, Locale::Chinese][choice])
            .unwrap_or_else(|error| warn(format!("{error:#}")));
    }
    let course = &Course::here()?;
    let index = chosen_lesson(course, arguments.lesson.as_deref())?;
    let language = arguments.language.as_deref().map(Language::named).transpose()?;
    let language = language.or_else(|| course.last_language());
    let Some(mut terminal) = terminal else {
        return test_once(
            course,
            index,
            language.unwrap_or(Language::Cpp),
            arguments.lesson.is_some(),
        );
    };

    let question = say!("Which language will you write in?", "你想用哪种编程语言？");
    let names = LANGUAGES.each_ref().map(|row| row.name);
    let chosen = || ask(&mut terminal, &question, &names).map(|choice| LANGUAGES[choice].language);
    let Some(language) = language.or_else(chosen) else { return Ok(true) };
    let page = Page::open(course, index.unwrap_or(course.lessons.len() - 1), language)?;
    Screen::new(course, page).run(terminal);
    Ok(true)
}

/// Without a terminal, the lesson is tested once. If it was only guessed to be the first that is
/// not done, those before it are checked too.
fn test_once(
    course: &Course,
    index: Option<usize>,
    language: Language,
    is_named: bool,
) -> Result<bool> {
    let (runner, mut overview) = (&mut Runner::start()?, Overview::new(course));
    let index = match index {
        Some(index) => index,
        None => match overview.check_up_to(runner, course.lessons.len())? {
            Some(index) => index,
            None => {
                overview.print_ending();
                return Ok(true);
            }
        },
    };
    let page = Page::open(course, index, language)?;
    let has_passed = jobs::test(runner, &course.progress, &page.submission, &|_| {})?;
    if has_passed {
        jobs::after_pass(runner, &page.submission)?;
    }
    if !is_named && let Some(earlier) = overview.check_up_to(runner, index)? {
        overview.print_setback(earlier);
    }
    Ok(has_passed)
}

pub fn hint(HintArguments { lesson, step }: &HintArguments) -> Result<()> {
    let course = &Course::here()?;
    let index = chosen_lesson(course, lesson.as_deref())?;
    let lesson = &course.lessons[index.unwrap_or(course.lessons.len() - 1)];
    let (hints, step, slug) = (Statement::of(lesson)?.hints, step.get(), &lesson.name);
    let count = hints.len();
    if step > count {
        return Err(usage_error(say!(
            "no hint {step}: {slug} has {count}",
            "没有第 {step} 条提示：{slug} 只有 {count} 条"
        )));
    }
    print_markdown(&hints[..step].join("\n"));
    if step < count {
        let command = format!("make hint P={} STEP={}", lesson.lesson_number(), step + 1);
        println!("\n{}", say!("The next hint: {command}", "下一条提示：{command}"));
    }
    Ok(())
}

/// Returns `None` if no lesson is named and all seem to be done.
fn chosen_lesson(course: &Course, name: Option<&str>) -> Result<Option<usize>> {
    match name.map(String::from).or_else(Workspace::current_slug) {
        Some(name) => course.index_of(&name).map(Some),
        None => Ok(course.first_open_lesson()),
    }
}

/// Returns the index of the answer, or `None` if the learner quits. Enter takes the first.
fn ask(terminal: &mut Terminal, question: &str, answers: &[&str]) -> Option<usize> {
    let keys = answers.iter().zip(1..).map(|(answer, key)| format!("[{key}] {answer}")).join("  ");
    println!("{question}  {keys}");
    loop {
        match terminal.key(Duration::from_secs(60)) {
            Some(Key::Char('q') | Key::End) => return None,
            Some(Key::Enter) => return Some(0),
            Some(Key::Char(key)) => match key.to_digit(10).map(|number| number as usize) {
                Some(number) if (1..=answers.len()).contains(&number) => {
                    terminal.drop_following_enter();
                    return Some(number - 1);
                }
                _ => {}
            },
            _ => {}
        }
    }
}
