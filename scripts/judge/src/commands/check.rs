//! `judge check` and `judge lint`: the checks of a whole checkout.

use super::{stress, test};
use crate::workspace::Workspace;
use crate::{build, judges, style};
use anyhow::{Context, Result};

/// Inputs a problem in the seeded stress round.
const SHORT_ROUND: u64 = 60;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also run the slow tests and those that need more compilers
    #[arg(long)]
    all: bool,
    /// Run the pairs under this judge's limits and whitespace rule
    #[arg(long)]
    judge: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    arguments.judge.as_deref().map(judges::named).transpose()?;
    let slow: &[&str] = if arguments.all { &["--", "--include-ignored"] } else { &[] };
    let test = ["test", "--workspace", "--quiet", "--no-fail-fast"];
    // Each step runs whatever became of the one before, and the pairs come last, where they are seen.
    let steps = [
        ("the Rust tests", cargo(&[&test[..], &["--tests"], slow].concat())),
        ("the examples in the docs", cargo(&[&test[..], &["--doc"]].concat())),
        ("the stress round", stress::run(&stress::Arguments::seeded_round(SHORT_ROUND))),
        (
            "the pairs",
            test::run(&test::Arguments { judge: arguments.judge.clone(), ..Default::default() }),
        ),
    ];
    let mut all_passed = true;
    for (step, passed) in steps {
        if !matches!(passed, Ok(true)) {
            let reason = passed.err().unwrap_or_else(|| anyhow::anyhow!("see above"));
            style::error(&reason.context(format!("{step} failed")));
            all_passed = false;
        }
    }
    Ok(all_passed)
}

pub fn lint() -> Result<bool> {
    let formatted = cargo(&["fmt", "--all", "--check"])?;
    let clippy =
        ["clippy", "--workspace", "--all-targets", "--all-features", "--quiet", "--", "-Dwarnings"];
    Ok(cargo(&clippy)? && formatted)
}

fn cargo(arguments: &[&str]) -> Result<bool> {
    let status = build::cargo(&Workspace::here()?.root).args(arguments).status();
    Ok(status.context("cannot run cargo")?.success())
}
