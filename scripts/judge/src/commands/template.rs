//! `judge template`: stdout carries the template and nothing else.

use super::clipboard;
use crate::import::templates;
use anyhow::Result;
use std::io::{ErrorKind, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The template to print [default: list them]
    name: Option<String>,
    /// Also put it on the clipboard
    #[arg(long)]
    copy: bool,
    /// Print all of them as a VS Code snippets file
    #[arg(long, conflicts_with = "name")]
    vscode: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let text = match &arguments.name {
        Some(name) => templates::named(name)?.to_string(),
        None if arguments.vscode => templates::vscode_snippets(),
        None => templates::list(),
    };
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if arguments.copy => clipboard::copy(&text),
        _ => Ok(()),
    }
}
