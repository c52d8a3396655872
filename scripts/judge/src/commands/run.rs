//! `judge run`: the tool becomes the solution, so the streams and the status are the solution's.

use super::flags::ConditionFlags;
use crate::compile::Compiler;
use crate::problem::Target;
use crate::process::become_program;
use anyhow::{Context, Result};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug, or a .rs, .c, .cpp or .py file
    target: String,
    /// Run this .rs, .c, .cpp, .py or executable file in the solution's place
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    #[command(flatten)]
    conditions: ConditionFlags,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let target = Target::named(&arguments.target)?;
    let conditions = target.conditions(&arguments.conditions.overrides()?);
    let program = Compiler::default().candidate(&target, arguments.vs.as_deref(), &conditions)?;
    Err(become_program(&mut program.command(), conditions.limits.stack_mb))
        .context("cannot run the solution")
}
