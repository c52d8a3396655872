//! `judge run`: the tool becomes the solution, so the streams and the status are the solution's.

use super::flags::ConditionFlags;
use super::selection::needed_target;
use crate::common::messages::warn;
use crate::compile::Compiler;
use crate::judging::find_case;
use crate::problem::Overrides;
use crate::process::become_program;
use anyhow::{Context, Result};
use std::io::{Seek, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's slug, or a source file [default: the problem whose folder this is]
    target: Option<String>,
    /// Run this source file or executable in the solution's place
    #[arg(long, value_name = "FILE")]
    vs: Option<PathBuf>,
    /// Read this pair's input, or this file, in place of standard input
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Stop at an overflow or a bad index, and name its line
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    conditions: ConditionFlags,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let mut target = needed_target(arguments.target.as_deref())?;
    target.give_attempt(arguments.vs.as_deref())?;
    let target = target.for_each_program().remove(0);
    let overrides = Overrides { debug: arguments.debug, ..arguments.conditions.overrides()? };
    let conditions = target.test_conditions(&overrides);
    let compiler = &mut Compiler::default();
    let find = |name| find_case(compiler, &target, &conditions, name);
    let case = arguments.case.as_deref().map(find).transpose()?;
    let candidate = compiler.candidate(&target, &conditions)?;
    candidate.warnings(true).iter().chain(&candidate.refusal).for_each(warn);
    let mut command = candidate.program.command();
    if let Some(case) = case {
        // A copy, since the pair may be saved in a way that `test` does not pass on either.
        let mut input = tempfile::tempfile()?;
        input.write_all(&case.read_input()?).and_then(|()| input.rewind())?;
        command.stdin(input);
    }
    Err(become_program(&mut command, conditions.limits.stack_mb)).context("cannot run the solution")
}
