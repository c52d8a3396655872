//! `judge show`: runs a problem's `show.rs` on a pair's input, and draws what it describes.

use crate::examiner::output_of;
use crate::picture::{Picture, svg, terminal};
use crate::runner::Runner;
use crate::style::{self, TITLE};
use crate::subject::Subject;
use crate::{files, pairs, usage};
use anstream::println;
use anyhow::{Context, Result};
use itertools::Itertools;

const SHOW: &str = "show.rs";

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug
    problem: String,
    /// The pair to draw; of several cases in it, the first [default: the first sample]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let subject = Subject::named(&arguments.problem)?;
    if !subject.has_aid(SHOW) {
        let all =
            Subject::select(None).unwrap_or_default().into_iter().flat_map(|(_, other)| other);
        let drawn = all.filter(|other| other.has_aid(SHOW)).map(|other| other.name).join(", ");
        return Err(usage::wrong(format!(
            "{} has no {SHOW} to describe its search (see docs/problems.md); these have: {drawn}",
            subject.name
        )));
    }
    let pairs = subject.pairs()?;
    let pair = match arguments.case.as_deref().map(|name| name.trim_end_matches(".in")) {
        None => pairs
            .first()
            .with_context(|| format!("nothing to draw: {}", subject.how_to_add_pairs()))?,
        Some(name) => {
            let unknown = || usage::unknown("case", name, pairs.iter().map(|pair| &pair.name));
            pairs.iter().find(|pair| pair.name == name).ok_or_else(unknown)?
        }
    };

    let (show, input) = (subject.build_aid(SHOW)?, pairs::read(&pair.input)?);
    let description = output_of(SHOW, &mut Runner::start()?, &show, &input)?;
    let picture = Picture::parse(&String::from_utf8_lossy(&description))?;
    let title = format!("{} ({}, {})", subject.settings.title, subject.name, pair.name);
    let path = subject.dist().join(format!("{}.svg", subject.name));
    files::generate(&path, svg::draw(&picture, &title))?;
    println!("{TITLE}{}{TITLE:#}\n\n{}", style::printable(&title), terminal::draw(&picture));
    println!("\nanimated, for a browser: {}", style::path(&path));
    Ok(())
}
