//! `judge new`: starts a problem, and says what to do next.

use super::flags::StartFlags;
use super::style::GOOD;
use crate::common::messages::{announce, usage_error};
use crate::common::{files, text};
use crate::import::{Draft, Helper, INTERACTOR, Place, Start};
use crate::problem::{Language, Problem, judges};
use anstream::println;
use anyhow::{Context, Result};
use std::path::Path;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of the crate and of its folders, such as poj-1915; in your own package, of the binary; elsewhere, of the file
    slug: String,
    /// Its judge [default: the one that the name begins with]
    #[arg(long)]
    judge: Option<String>,
    /// Add a checker to fill in, for a problem with several right answers
    #[arg(long)]
    checker: bool,
    /// Add a generator and a reference to fill in, also to a problem that exists
    #[arg(long = "gen")]
    generator: bool,
    /// Add an interactor to fill in, for an interactive problem
    #[arg(long)]
    interactor: bool,
    #[command(flatten)]
    start: StartFlags,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { slug, checker, generator, interactor, start, .. } = arguments;
    // `a.cpp` says the language too, and `src/bin/a.rs` the folder as well.
    let file = Some(Path::new(slug)).filter(|file| Language::of(file).is_some());
    let folder = file.and_then(Path::parent).filter(|it| !it.as_os_str().is_empty());
    let slug = file.and_then(|it| it.file_stem()?.to_str()).unwrap_or(slug);
    let language = file.and_then(|it| it.extension()?.to_str()).or(start.language.as_deref());
    let place = Place::new(folder, start.template.as_deref(), language)?;
    let mut draft = Draft::named(slug, arguments.judge.as_deref().map(judges::named).transpose()?);
    (draft.has_checker, draft.has_generator) = (*checker, *generator);
    draft.is_interactive = *interactor;

    let only_adds = *generator && !checker && !interactor && start.template.is_none();
    if let Some(old) = place.find(slug).filter(|_| only_adds && arguments.judge.is_none()) {
        return add_helpers(&old?, &place, draft);
    }
    if let Ok(Some(Problem { name, .. })) = Problem::by_alias(slug)
        && name != *slug
    {
        announce(&format!(
            "the collection already has this problem, as {name}, with its tests. To use those, \
             run `make test P={name} VS=file`"
        ));
    }
    let problem = place.create(&draft)?;
    println!("{GOOD}{slug}{GOOD:#} is ready");
    match problem.pairs()?.first() {
        None => println!("  1. {}", problem.how_to_add_pairs()),
        Some(pair) => println!(
            "  1. look over the pairs that were already there, such as {}",
            text::path(&pair.input)
        ),
    }
    println!("  2. set its limits and judges in {}", text::path(&problem.settings_file()));
    println!("  3. solve it in {}", text::path(&problem.source));
    for Helper { name, task, .. } in place.start.helpers(&draft) {
        println!("     and {task} in {}", text::path(&problem.own_file(&name)));
    }
    println!("  4. {}", call("test", &place, &problem));
    Ok(())
}

/// Creates the generator and the reference that an existing problem lacks.
fn add_helpers(problem: &Problem, place: &Place, mut draft: Draft) -> Result<()> {
    draft.is_interactive = problem.settings.interactor.is_some();
    let language = Language::of(&problem.source).unwrap_or(Language::Rust);
    let mut helpers = Start::new(None, language, place.start.is_in_package)?.helpers(&draft);
    helpers.retain(|it| it.name != INTERACTOR && problem.helper(&it.name).is_none());
    if helpers.is_empty() {
        let name = text::printable(&problem.name);
        return Err(usage_error(format!("{name} has a generator, which is left as it is")));
    }
    let new = helpers.iter().map(|it| (problem.own_file(&it.name), it.text.as_bytes()));
    files::create_all(new).context("cannot create the generator")?;
    for (Helper { name, task, .. }, step) in helpers.iter().zip(1..) {
        println!("  {step}. {task} in {}", text::path(&problem.own_file(name)));
    }
    println!("  {}. {}", helpers.len() + 1, call("stress", place, problem));
    Ok(())
}

fn call(command: &str, place: &Place, problem: &Problem) -> String {
    match place.is_checkout() {
        true => format!("make {command} P={}", text::quoted(&problem.name)),
        false => format!("judge {command} {}", text::quoted(&text::path(&problem.source))),
    }
}
