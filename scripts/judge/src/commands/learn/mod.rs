//! `judge learn` and `judge hint`: the course, a lesson at a time.

mod keys;
mod screen;

use crate::common::locale::say;
use crate::common::messages::usage_error;
use crate::course::{Course, Statement};
use crate::problem::{LANGUAGES, Language, Problem, Workspace};
use anstream::println;
use anyhow::Result;
use itertools::Itertools;
use keys::Keys;
use screen::{Screen, is_done, print_markdown};
use std::num::NonZeroUsize;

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
    let course = &Course::here()?;
    let given = arguments.language.as_deref().map(Language::named).transpose()?;
    let Some(lesson) = chosen_lesson(course, arguments.lesson.as_deref())? else { return Ok(true) };
    let mut keys = Keys::of_terminal();
    let language = match (given.or_else(|| course.last_language()), &mut keys) {
        (Some(language), _) => language,
        (None, None) => Language::Cpp,
        (None, Some(keys)) => match ask_language(keys) {
            Some(language) => language,
            None => return Ok(true),
        },
    };
    let mut screen = Screen::open(course, lesson, language)?;
    let Some(keys) = keys else { return Ok(screen.test()) };
    screen.go_on(keys);
    Ok(true)
}

pub fn hint(HintArguments { lesson, step }: &HintArguments) -> Result<()> {
    let Some(lesson) = chosen_lesson(&Course::here()?, lesson.as_deref())? else { return Ok(()) };
    let (hints, step, slug) = (Statement::of(&lesson)?.hints, step.get(), &lesson.name);
    if step > hints.len() {
        return Err(usage_error(format!("no hint {step}: {slug} has {}", hints.len())));
    }
    print_markdown(&hints[..step].join("\n"));
    if step < hints.len() {
        let command = format!("make hint P={} STEP={}", lesson.lesson_number(), step + 1);
        println!("\n{}", say!("The next hint: {command}", "下一条提示：{command}"));
    }
    Ok(())
}

/// Returns `None`, and says so, if no lesson is named and all are done.
fn chosen_lesson(course: &Course, name: Option<&str>) -> Result<Option<Problem>> {
    let Some(name) = name.map(String::from).or_else(Workspace::current_slug) else {
        let first = course.lessons.iter().find(|lesson| !is_done(course, lesson)).cloned();
        if first.is_none() {
            let done = say!(
                "Every lesson is done. To open one again, add P= and its number.",
                "所有课程都完成了。想再做某一课，加上 P= 和它的编号。",
            );
            println!("{done}");
        }
        return Ok(first);
    };
    match Problem::named(&name)? {
        // A lesson is in its home judge's format, by whichever id it is named.
        lesson if lesson.settings.lesson.is_some() => {
            Ok(Some(Problem { named_judge: None, ..lesson }))
        }
        other => Err(usage_error(format!("{} is not a lesson of the course", other.name))),
    }
}

/// Returns `None` if the learner quits.
fn ask_language(keys: &mut Keys) -> Option<Language> {
    let choices = LANGUAGES.iter().zip(1..).map(|(row, key)| format!("[{key}] {}", row.name));
    let choices = choices.collect_vec().join("  ");
    println!(
        "{}",
        say!("Which language will you write in?  {choices}", "你想用哪种语言？  {choices}")
    );
    loop {
        match keys.wait() {
            'q' => return None,
            '\n' => return Some(Language::Cpp),
            key => {
                let index = key.to_digit(10).and_then(|number| number.checked_sub(1));
                if let Some(row) = index.and_then(|index| LANGUAGES.get(index as usize)) {
                    return Some(row.language);
                }
            }
        }
    }
}
