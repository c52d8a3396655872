//! `judge new`: starts a problem, and says what to do next.

use crate::manifest::Settings;
use crate::scaffold::{self, Draft, SKELETON};
use crate::style::{self, GOOD};
use crate::subject::Subject;
use crate::workspace::Workspace;
use crate::{judges, templates};
use anstream::println;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of the crate and of its folders, such as poj-1915
    slug: String,
    /// Start from this template [default: a short skeleton]
    #[arg(long, value_name = "NAME")]
    template: Option<String>,
}

pub fn run(Arguments { slug, template }: &Arguments) -> Result<()> {
    let main = template.as_deref().map_or(Ok(SKELETON), templates::named)?;
    // poj-1915 says where it is from.
    let home = slug.split_once('-').filter(|(_, id)| id.parse::<u32>().is_ok());
    let home = home.and_then(|(judge, id)| Some((judges::named(judge).ok()?, id.to_string())));
    let settings = Settings { title: slug.clone(), ..Settings::default() };
    scaffold::create(
        &Workspace::here()?,
        &Draft { slug: slug.clone(), settings, home, samples: Vec::new() },
        main,
    )?;

    let subject = Subject::named(slug)?;
    println!("{GOOD}{slug}{GOOD:#} is ready");
    match subject.pairs()?.first() {
        None => println!("  1. {}", subject.how_to_add_pairs()),
        Some(pair) => println!(
            "  1. look over the pairs that were already there, such as {}",
            style::path(&pair.input)
        ),
    }
    println!("  2. set its limits and judges in {}", style::path(&subject.manifest()?));
    println!("  3. solve it in {}", style::path(&subject.source));
    println!("  4. make test P={slug}");
    Ok(())
}
