//! `judge show`: runs a problem's `show.rs` on a pair's input, and draws what it describes.

use super::selection::needed_target;
use super::style::TITLE;
use crate::common::messages::wrong_call;
use crate::common::{files, text};
use crate::compile::Compiler;
use crate::judging::output_of;
use crate::picture::{self, page, svg, terminal};
use crate::problem::{Target, pairs};
use crate::process::Runner;
use anstream::println;
use anyhow::{Context, Result};
use itertools::Itertools;

const SHOW: &str = "show.rs";

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug [default: the problem whose folder this is]
    problem: Option<String>,
    /// The pair or input file to draw; of several cases in it, the first [default: the first sample]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let target = needed_target(arguments.problem.as_deref())?;
    if target.helper(SHOW).is_none() {
        let all = Target::select(None).unwrap_or_default().into_iter().flat_map(|(_, other)| other);
        let drawn =
            all.filter(|other| other.helper(SHOW).is_some()).map(|other| other.name).join(", ");
        return Err(wrong_call(format!(
            "{} has no {SHOW} to describe its search (see docs/pictures.md); these have: {drawn}",
            target.name
        )));
    }
    let pair = match &arguments.case {
        Some(name) => target.case(name)?,
        None => target
            .pairs()?
            .into_iter()
            .next()
            .with_context(|| format!("nothing to draw: {}", target.how_to_add_pairs()))?,
    };

    let (show, input) = (Compiler::default().helper(&target, SHOW)?, pairs::read(&pair.input)?);
    let description = output_of(SHOW, &mut Runner::start()?, &show, &input)?;
    let picture = picture::parse(&String::from_utf8_lossy(&description))?;
    let title = format!("{} ({}, {})", target.settings.title, target.name, pair.name);
    let [svg, page] =
        ["svg", "html"].map(|kind| target.dist().join(format!("{}.{kind}", target.name)));
    files::generate(&svg, svg::draw(&picture, &title))?;
    files::generate(&page, page::write(&picture, &title))?;
    println!("{TITLE}{}{TITLE:#}\n\n{}", text::printable(&title), terminal::draw(&picture));
    println!("\nstep by step, in a browser: {}", text::path(&page));
    println!("animated, for a slide:      {}", text::path(&svg));
    Ok(())
}
