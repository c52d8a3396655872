//! `judge run`: the tool becomes the solution, so the streams and the status are the solution's.

use crate::subject::Subject;
use anyhow::{Context, Result};
use std::os::unix::process::CommandExt;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug or a .rs file
    target: String,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let program = Subject::named(&arguments.target)?.build(None)?;
    Err(program.command().exec()).context("cannot run the solution")
}
