//! `judge run`: the tool becomes the solution, so the streams and the status are the solution's.

use super::flags::ConditionFlags;
use super::selection::needed_problem;
use crate::common::locale::either;
use crate::common::messages::warn;
use crate::compile::Compiler;
use crate::judging::Suite;
use crate::problem::{Options, Purpose, Submission};
use crate::process::{Runner, become_program};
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
    let problem = needed_problem(arguments.target.as_deref())?;
    let program = problem.programs(arguments.vs.as_deref())?.remove(0);
    let options = Options { debug: arguments.debug, ..arguments.conditions.options()? };
    let submission = &Submission::new(&problem, program, &options, Purpose::Test);
    let compiler = &Compiler::default();
    let find = |name| Suite { compiler, submission }.named(&mut Runner::start()?, name);
    let case = arguments.case.as_deref().map(find).transpose()?;
    let build = compiler.build(submission)?;
    build.warnings(true).iter().chain(&build.refusal).for_each(warn);
    let mut command = build.executable.command();
    if let Some(case) = case {
        // A copy, since the pair may be saved in a way that `test` does not pass on either.
        let mut input = tempfile::tempfile()?;
        input.write_all(case.readable_input()?).and_then(|()| input.rewind())?;
        command.stdin(input);
    }
    Err(become_program(&mut command, submission.conditions.limits.stack_mb))
        .context(either("cannot run the solution", "无法运行程序"))
}
