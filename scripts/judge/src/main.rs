//! `judge`: tests, stress-tests and bundles solutions. Each make target is one call of it.
//!
//! The folders follow the way that a run takes, and each uses only those after it: `commands`;
//! `book`; `course`, `submit`, `import`, `picture` and `notebook`; `judging`; `compile`; `problem`; `process`;
//! `common`.

mod book;
mod commands;
mod common;
mod compile;
mod course;
mod import;
mod judging;
mod notebook;
mod picture;
mod problem;
mod process;
mod submit;

use clap::{CommandFactory, FromArgMatches, Parser};
use commands::{
    add, bench, bundle, check, grade, learn, listen, new, run, show, stress, template, test,
};
use common::messages;
use std::process::ExitCode;

/// Tests, stress-tests and bundles Rust solutions for online judges.
///
/// It exits with 0 when all is well, 1 for a failed check and 2 for a usage error.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Work through the course, with your program tested on every save
    Learn(learn::Arguments),
    /// Show a lesson's hints
    Hint(learn::HintArguments),
    /// Grade a class: a table of students by lessons
    Grade(grade::Arguments),
    /// Test a problem or a loose source file
    Test(test::Arguments),
    /// Run a solution on standard input
    Run(run::Arguments),
    /// Save standard input as a new pair
    Add(add::Arguments),
    /// Write one checked file to submit
    Bundle(bundle::Arguments),
    /// Compare a solution with its reference on generated inputs
    Stress(stress::Arguments),
    /// Time a solution against its reference on the worst cases
    Bench(bench::Arguments),
    /// Print a template, or list them
    Template(template::Arguments),
    /// Start a problem
    New(new::Arguments),
    /// Start the problems that the Competitive Companion extension sends
    Listen(listen::Arguments),
    /// Draw a problem's search
    Show(show::Arguments),
    /// Write the course as a static site
    Book,
    /// Write the templates as a page to print
    Notebook,
    /// Run every pair, a short stress round and the checkout's Rust tests
    Check(check::Arguments),
    /// Run rustfmt and clippy on the checkout
    Lint,
    #[command(hide = true)]
    Supervise(process::supervisor::Arguments),
    #[command(hide = true)]
    Precompile(compile::c::PrecompileArguments),
}

fn main() -> ExitCode {
    std::sync::LazyLock::force(&process::TOOL);
    match dispatch() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            messages::error(&error);
            ExitCode::from(if error.is::<messages::UsageError>() { 2 } else { 1 })
        }
    }
}

/// Runs the command, and returns whether all its checks passed.
fn dispatch() -> anyhow::Result<bool> {
    if compile::wrapper::is_called() {
        return compile::wrapper::run();
    }
    let call = Command::command().get_matches();
    commands::environment::ensure_none_is_ignored(&Command::command(), &call)?;
    match Command::from_arg_matches(&call)? {
        Command::Learn(arguments) => learn::run(&arguments),
        Command::Hint(arguments) => learn::hint(&arguments).map(|()| true),
        Command::Grade(arguments) => grade::run(&arguments).map(|()| true),
        Command::Test(arguments) => test::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Add(arguments) => add::run(&arguments).map(|()| true),
        Command::Bundle(arguments) => bundle::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Template(arguments) => template::run(&arguments).map(|()| true),
        Command::New(arguments) => new::run(&arguments).map(|()| true),
        Command::Listen(arguments) => listen::run(&arguments).map(|()| true),
        Command::Show(arguments) => show::run(&arguments).map(|()| true),
        Command::Book => commands::book::run().map(|()| true),
        Command::Notebook => commands::notebook::run().map(|()| true),
        Command::Check(arguments) => check::run(&arguments),
        Command::Lint => check::lint(),
        Command::Precompile(arguments) => arguments.run().map(|()| true),
        Command::Supervise(arguments) => process::supervisor::serve(&arguments).map(|()| true),
    }
}
