//! Python, and the interpreter that runs it.

use super::candidate::Candidate;
use crate::common::files;
use crate::common::locale::say;
use crate::problem::judges::Judge;
use crate::process::Executable;
use anyhow::Result;
use std::path::Path;

/// The interpreter is the one that `PYTHON` names, or else the file's `#!` line, or else `python3`.
pub(super) fn build(file: &Path, judge: Option<&Judge>) -> Result<Candidate> {
    let source = files::read(file)?;
    let source = String::from_utf8_lossy(&source);
    let first_line = source.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let words = first_line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    // `env` would hide that the interpreter is missing.
    let mut words = words.skip_while(|&word| word.ends_with("/env") || word == "-S");
    let interpreter = match judge_toolchain::named_by("PYTHON") {
        Some(named) => Executable::new(named),
        None => Executable::new(words.next().unwrap_or("python3")).with(words),
    };
    let version = judge_toolchain::run(interpreter.command().arg("--version"))?;
    let is_pypy = [version.stdout, version.stderr].concat().windows(4).any(|word| word == b"PyPy");

    let advice_on_time = judge.filter(|judge| judge.has_pypy && !is_pypy).map(|judge| {
        let name = &judge.name;
        say!(
            "{name} also has PyPy, which is often several times faster. To try it, add PYTHON=pypy3.",
            "{name} 上还可以选 PyPy，通常快好几倍。想试的话，加上 PYTHON=pypy3。",
        )
    });
    Ok(Candidate { advice_on_time, ..interpreter.with([file]).into() })
}
