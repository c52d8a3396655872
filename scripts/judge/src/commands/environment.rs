//! Stops at `VS=a.cpp make test`, where the shell puts the variable in the environment.
//!
//! Variables count only as arguments. Going on without one would report on some other program.

use crate::common::locale::say;
use crate::common::messages::usage_error;
use crate::problem::{Language, Problem, pairs};
use anyhow::Result;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches};
use std::process::Command;

/// Each variable, its flag or else none for the operand, and whether a value must be meant for
/// this tool. Other programs too have a `REF` or a `FILE`, so there the value has to tell.
type Variable = (&'static str, Option<&'static str>, fn(&str) -> bool);
const VARIABLES: [Variable; 11] = [
    ("VS", Some("vs"), |_| true),
    ("JUDGE", Some("judge"), |_| true),
    ("CASE", Some("case"), |_| true),
    ("CHECKER", Some("checker"), |_| true),
    ("INTERACTOR", Some("interactor"), |_| true),
    ("IGNORE_CASE", Some("ignore-case"), |value| value != "0"),
    ("GEN", Some("gen"), |value| pairs::is_source(value.as_ref())),
    ("REF", Some("ref"), |value| pairs::is_source(value.as_ref())),
    ("IN", Some("in"), |value| Language::named(value).is_ok()),
    ("P", None, |value| Problem::select(Some(value)).is_ok()),
    ("FILE", None, |value| Problem::select(Some(value)).is_ok()),
];

/// It is a usage error if the environment has a variable that this command takes and was not given.
pub fn ensure_none_is_ignored(tool: &clap::Command, call: &ArgMatches) -> Result<()> {
    let Some((name, given)) = call.subcommand() else { return Ok(()) };
    // `make test` is `check` until it is given a problem or an attempt.
    let target = if name == "check" { "test" } else { name };
    let arguments = || tool.find_subcommand(target).into_iter().flat_map(|it| it.get_arguments());
    let is_given = |argument: &Arg| {
        let mut ids = given.ids().filter(|id| *id == argument.get_id());
        ids.any(|id| given.value_source(id.as_str()) == Some(ValueSource::CommandLine))
    };
    for (variable, flag, is_ours) in VARIABLES {
        let value = std::env::var_os(variable).unwrap_or_default();
        let value = value.to_string_lossy();
        let is_lacking = arguments().any(|it| it.get_long() == flag && !is_given(it));
        if is_lacking && !value.is_empty() && is_ours(&value) {
            let flag = flag.map_or(say!("as an argument", "作为参数"), |flag| {
                say!("as --{flag}", "用 --{flag} ")
            });
            let value = value.escape_debug();
            return Err(usage_error(say!(
                "{variable} is set in the environment, where it does not count. Put it after the \
                 target, as in `make {target} {variable}={value}`, or give it to judge {flag}. If it is \
                 not meant for this, `unset {variable}`",
                "{variable} 设在了环境变量里，不会生效。请把它写在命令的最后，如 `make {target} {variable}={value}`，\
                 或者{flag}传给 judge。如果它与本工具无关，请运行 `unset {variable}`",
            )));
        }
    }
    Ok(())
}

/// Removes these variables for a command that starts this tool again with other arguments.
pub fn clear(command: &mut Command) {
    for (variable, ..) in VARIABLES {
        command.env_remove(variable);
    }
}
