//! From source files to programs, by cargo or by a C compiler.

use crate::runner::Program;
use crate::scratch::Scratch;
use crate::workspace::{self, Workspace};
use crate::{files, style, usage};
use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
use std::collections::HashMap;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

/// A cargo command to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}

/// Makes a cargo command a release build, and gives what it built by its target's name.
///
/// The compiler's messages go to stderr. A target that does not compile is left out.
pub fn release(cargo: &mut Command, targets: &[String]) -> Result<HashMap<String, Program>> {
    cargo.args(["build", "--release", "--quiet", "--keep-going"]).args(targets);
    cargo.arg("--message-format=json-render-diagnostics").stdin(Stdio::null());
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let executables =
        Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(built)) => {
                Some((built.target.name, Program::new(built.executable?)))
            }
            _ => None,
        });
    Ok(executables.collect())
}

/// The error for a target that [`release`] left out.
pub fn does_not_compile(source: &Path) -> String {
    format!("{} does not compile", style::path(source))
}

/// Any one file as a program: Rust, C, C++ or Python by its ending, or else an executable.
pub fn any_file(file: &Path, workspace: Option<&Workspace>) -> Result<Program> {
    // Not every shell expands the `~` of `VS=~/a.cpp`.
    let at_home =
        file.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let Some(file) =
        at_home.as_deref().unwrap_or(file).canonicalize().ok().filter(|file| file.is_file())
    else {
        return Err(usage::wrong(format!("no file {}", style::path(file))));
    };
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => Scratch::for_loose_file(&file, None, workspace)?.build(),
        Some("py") => Ok(Program::new("python3").with([file])),
        Some("c" | "cpp" | "cc" | "cxx") => {
            let folder = workspace::cache(workspace)?.join("c");
            std::fs::create_dir_all(&folder)?;
            c(&file, &["-O2".to_string()], &folder.join(files::digest(&file)))
        }
        _ if file.metadata()?.permissions().mode() & 0o111 != 0 => Ok(Program::new(file)),
        _ => Err(usage::wrong(format!(
            "{} is no .rs, .c, .cpp or .py file, and is not executable",
            style::path(&file)
        ))),
    }
}

/// Compiles C or C++, by the file's ending, as judges do.
pub fn c(file: &Path, flags: &[String], executable: &Path) -> Result<Program> {
    let is_c = file.extension().is_some_and(|extension| extension == "c");
    let (variable, usual) = if is_c { ("CC", "cc") } else { ("CXX", "c++") };
    let compiler = std::env::var(variable).unwrap_or_default();
    let mut words = compiler.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or(usual));
    command.args(words).args(flags).args(["-w", "-DONLINE_JUDGE", "-o"]).arg(executable);
    compile(command.arg(file).arg("-lm"))?;
    Ok(Program::new(executable))
}

/// Runs a compiler, whose complaints become the error.
pub fn compile(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output =
        command.output().with_context(|| format!("cannot run {name}; is it installed?"))?;
    if !output.status.success() {
        bail!("{name} does not compile it:\n{}", style::excerpt(&output.stderr, 40));
    }
    Ok(())
}
