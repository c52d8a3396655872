//! Tests of the solutions and of the checkout as a whole.
//!
//! Each module lists its tests in `tests()`, so that every problem can be a test of its own.

mod agreement;
mod attempts;
mod bad_input;
mod cases;
mod checkers;
mod contest_exports;
mod exports;
mod journeys;
mod large_input;
mod learning;
mod lessons;
mod makefile;
mod messy_input;
mod notes;
mod packages;
mod pictures;
mod references;
mod releases;
mod rust_exports;
mod statements;
mod support;
mod templates;
mod wrong;

use libtest_mimic::Arguments;
use std::process::ExitCode;

fn main() -> ExitCode {
    let modules = [
        agreement::tests(),
        attempts::tests(),
        bad_input::tests(),
        cases::tests(),
        checkers::tests(),
        contest_exports::tests(),
        exports::tests(),
        journeys::tests(),
        large_input::tests(),
        learning::tests(),
        lessons::tests(),
        makefile::tests(),
        messy_input::tests(),
        notes::tests(),
        pictures::tests(),
        references::tests(),
        releases::tests(),
        rust_exports::tests(),
        statements::tests(),
        support::tests(),
        templates::tests(),
        wrong::tests(),
    ];
    let trials = modules.into_iter().flat_map(support::Tests::into_trials);
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
