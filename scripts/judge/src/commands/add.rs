//! `judge add`: a new pair from standard input.

use super::flags::whole_path;
use super::selection::needed_problem;
use super::style::GOOD;
use crate::common::files::DiskFull;
use crate::common::messages::usage_error;
use crate::common::text;
use crate::compile::Compiler;
use crate::judging::output_of;
use crate::problem::REFERENCE;
use crate::problem::pairs::{self, NewPair};
use crate::process::Runner;
use anstream::{eprintln, println};
use anyhow::{Context, Result, ensure};
use std::io::{IsTerminal, Read};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug or a source file [default: the problem whose folder this is]
    target: Option<String>,
    /// The pair's name, best after the mistake that it catches [default: case-1, case-2, ...]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Take the answer from this program [default: the problem's reference]
    #[arg(long = "ref", value_name = "FILE")]
    reference: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let problem = needed_problem(arguments.target.as_deref())?;
    let reference = whole_path(&arguments.reference)?.or_else(|| problem.helper(REFERENCE));
    let (folder, prefix) = problem.place_for_new_pairs();
    let name = arguments.case.as_deref().map(|name| name.trim_end_matches(".in"));
    if let Some(name) = name.filter(|name| !text::is_plain_name(name)) {
        return Err(usage_error(format!(
            "a pair's name has letters, digits, `-` and `_`, not {name:?}"
        )));
    }
    // Asked before the input is typed, so that no typing is lost.
    let name = name.map(|name| format!("{prefix}{name}"));
    if let Some(name) = &name
        && pairs::in_folder(&folder)?.pairs.iter().any(|pair| pair.name == *name)
    {
        return Err(usage_error(format!("the pair {name} exists, and is left as it is")));
    }

    if std::io::stdin().is_terminal() {
        eprintln!("type or paste the input, then press Ctrl-D");
    }
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).context("cannot read standard input")?;
    ensure!(
        !input.trim_ascii().is_empty(),
        "there was nothing on standard input, so no pair is made"
    );
    let input = pairs::decoded(input).context("cannot read standard input")?;

    let answer = reference.map(|file| {
        let reference = Compiler::default().helper(&problem, &file)?;
        output_of(&text::path(&file), &mut Runner::start()?, &reference, &input)
    });
    let answer = match answer {
        Some(Err(error)) if error.is::<DiskFull>() => return Err(error.context("no pair is made")),
        answer => answer,
    };
    let known = answer.as_ref().and_then(|answer| answer.as_deref().ok());
    let pair = NewPair { input: &input, answer: known, ..NewPair::default() };
    let saved = match name {
        Some(name) => pair.create(&folder, &name)?,
        None => pair.add(&folder, &format!("{prefix}case"))?,
    };
    let (shown, answer_file) = (text::path(&saved), text::path(&saved.with_extension("out")));
    match answer {
        Some(Ok(answer)) => {
            println!("{GOOD}{shown}{GOOD:#} is saved, with the reference's answer:");
            println!("{}", text::indented(&text::excerpt(&answer, 10), 2));
        }
        Some(Err(error)) => {
            return Err(error.context(format!("{shown} is saved, but has no answer")));
        }
        None => println!("{GOOD}{shown}{GOOD:#} is saved; write its answer into {answer_file}"),
    }
    Ok(())
}
