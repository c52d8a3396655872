//! `judge new`: starts a problem, and says what to do next.

use super::style::GOOD;
use crate::common::messages::announce;
use crate::common::text;
use crate::import::draft::{self, Draft, SKELETON};
use crate::import::templates;
use crate::problem::{Target, Workspace};
use anstream::println;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of the crate and of its folders, such as poj-1915
    slug: String,
    /// Start from this template [default: a short skeleton]
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
    /// Add a checker to fill in, for a problem with several right answers
    #[arg(long)]
    checker: bool,
}

pub fn run(Arguments { slug, template, checker }: &Arguments) -> Result<()> {
    let main = template.as_deref().map_or(Ok(SKELETON), templates::named)?;
    if let Ok(Some(Target { name, .. })) = Target::by_alias(slug)
        && name != *slug
    {
        announce(&format!(
            "the collection already has this problem, as {name}, with its tests. To use those, \
             run `make test P={name} VS=file`"
        ));
    }
    let draft = Draft { has_checker: *checker, ..Draft::named(slug) };
    draft::create(&Workspace::here()?, &draft, main)?;

    let target = Target::named(slug)?;
    println!("{GOOD}{slug}{GOOD:#} is ready");
    match target.pairs()?.first() {
        None => println!("  1. {}", target.how_to_add_pairs()),
        Some(pair) => println!(
            "  1. look over the pairs that were already there, such as {}",
            text::path(&pair.input)
        ),
    }
    println!("  2. set its limits and judges in {}", text::path(&target.folder.join("Cargo.toml")));
    println!("  3. solve it in {}", text::path(&target.source));
    if *checker {
        println!(
            "     and say what a right answer is in {}",
            text::path(&target.folder.join("checker.rs"))
        );
    }
    println!("  4. make test P={slug}");
    Ok(())
}
