//! `judge`: tests, stress-tests and bundles solutions. Each make target is one call of it.

mod build;
mod clipboard;
mod commands;
mod companion;
mod compare;
mod examiner;
mod export;
mod files;
mod generator;
mod judges;
mod manifest;
mod pairs;
mod picture;
mod runner;
mod scaffold;
mod scratch;
mod style;
mod subject;
mod templates;
mod trial;
mod usage;
mod verdict;
mod workspace;

use clap::Parser;
use commands::{bench, bundle, check, listen, new, run, show, stress, template, test};
use std::process::ExitCode;

/// Tests, stress-tests and bundles Rust solutions for online judges.
///
/// It exits with 0 when all is well, 1 for a failed check and 2 for a wrong call.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run a problem or a loose .rs file on its pairs
    Test(test::Arguments),
    /// Run a solution on standard input
    Run(run::Arguments),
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
    /// Run the checkout's Rust tests, every pair and a short stress round
    Check(check::Arguments),
    /// Run rustfmt and clippy on the checkout
    Lint,
    #[command(hide = true)]
    Warden,
}

fn main() -> ExitCode {
    std::sync::LazyLock::force(&runner::TOOL);
    let all_is_well = match Command::parse() {
        Command::Test(arguments) => test::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Bundle(arguments) => bundle::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Template(arguments) => template::run(&arguments).map(|()| true),
        Command::New(arguments) => new::run(&arguments).map(|()| true),
        Command::Listen(arguments) => listen::run(&arguments).map(|()| true),
        Command::Show(arguments) => show::run(&arguments).map(|()| true),
        Command::Check(arguments) => check::run(&arguments),
        Command::Lint => check::lint(),
        Command::Warden => runner::warden::serve().map(|()| true),
    };
    match all_is_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            style::error(&error);
            ExitCode::from(if error.is::<usage::WrongCall>() { 2 } else { 1 })
        }
    }
}
