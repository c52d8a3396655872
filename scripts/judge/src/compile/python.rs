//! Python, and the interpreter that runs it.

use super::build::Build;
use crate::common::files;
use crate::common::locale::say;
use crate::problem::judges::Judge;
use crate::process::Executable;
use anyhow::Result;
use regex_lite::Regex;
use std::path::Path;
use std::process::Command;

/// This prints the interpreter's path and version, and from Python 3.10 on its standard modules.
const ABOUT_ITSELF: &str = "import sys; print(sys.executable); print(sys.version); \
    print(' '.join(sorted(sys.stdlib_module_names)))";
/// Standard modules that run the code in other files.
const LOADERS: [&str; 3] = ["importlib", "runpy", "subprocess"];
/// These say where modules are. Python's other variables change how a program runs, as on no judge.
const KEPT_VARIABLES: [&str; 3] = ["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"];

/// The interpreter is the one that `PYTHON` names, or else the file's `#!` line, or else `python3`.
pub(super) fn build(file: &Path, judge: Option<&Judge>) -> Result<Build> {
    let source = files::read(file)?;
    let source = String::from_utf8_lossy(&source);
    let first_line = source.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let words = first_line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    // `env` would hide that the interpreter is missing.
    let mut words = words.skip_while(|&word| word.ends_with("/env") || word == "-S");
    let named = judge_toolchain::named_by("PYTHON");
    let (name, flags) = match &named {
        Some(name) => (name.clone(), Vec::new()),
        None => (words.next().unwrap_or("python3").into(), words.collect()),
    };
    let about = judge_toolchain::run(Command::new(&name).args(["-c", ABOUT_ITSELF]))?.stdout;
    let about = String::from_utf8_lossy(&about);
    // A launcher such as pyenv's would add its own time to each run's.
    let itself = about.lines().next().filter(|path| named.is_none() && Path::new(path).is_file());
    let interpreter = Executable::new(itself.map_or(name, Into::into)).with(flags);
    let is_pypy = about.contains("PyPy");
    let advice_on_time = judge.filter(|judge| judge.has_pypy && !is_pypy).map(|judge| {
        let name = &judge.name;
        say!(
            "{name} also has PyPy, which is often several times faster. To try it, add PYTHON=pypy3.",
            "{name} 上还可以选 PyPy，通常快好几倍。想试的话，加上 PYTHON=pypy3。",
        )
    });
    let variables = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let variables =
        variables.filter(|it| it.starts_with("PYTHON") && !KEPT_VARIABLES.contains(&&**it));
    // Python takes an empty variable for one that is not set.
    let interpreter = variables.fold(interpreter, |it, name| it.with_variable(&name, ""));
    // A compiled module goes by its source's date, and so can be stale.
    let executable = interpreter.with([file]).with_variable("PYTHONDONTWRITEBYTECODE", "1");
    let is_standard = |module: &str| {
        let has_own =
            ["", ".py"].iter().any(|it| file.with_file_name(format!("{module}{it}")).exists());
        !has_own && !LOADERS.contains(&module) && about.split_whitespace().any(|it| it == module)
    };
    let executable = match imports(&source).iter().all(|module| is_standard(module)) {
        true => executable.depending_on((&source, &about)),
        // Only running it would tell which files it reads.
        false => executable.uncacheable(),
    };
    Ok(Build { advice_on_time, ..executable.into() })
}

/// The top-level names of the modules that a program imports.
fn imports(source: &str) -> Vec<&str> {
    let statement =
        Regex::new(r"\bfrom\s+(\S+)\s+import\b|\bimport\s+([^#;\n]+)").expect("it is valid");
    let lists = statement.captures_iter(source).filter_map(|it| it.get(1).or(it.get(2)));
    let modules = lists.flat_map(|list| list.as_str().split(','));
    modules.filter_map(|module| module.trim().split(['.', ' ']).next()).collect()
}

#[test]
fn every_form_of_import_is_found() {
    let source =
        "import os.path, sys as s\r\nfrom lib.grid import a, b\nif 1: import x; from . import y";
    assert_eq!(imports(source), ["os", "sys", "lib", "x", ""]);
}
