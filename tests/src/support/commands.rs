//! Runs a command, and gives what it printed.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

/// A program under the shell's `ulimit` with each of these options.
pub fn limited(program: impl AsRef<OsStr>, limits: &[&str]) -> Command {
    let script: String = limits.iter().map(|limit| format!("ulimit {limit} && ")).collect();
    let mut command = Command::new("sh");
    command.args(["-c", &(script + "exec \"$0\"")]).arg(program);
    command
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn clean(stdout: &str) -> Self {
        Outcome { status: Some(0), stdout: stdout.into(), stderr: String::new() }
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output =
        command.stdin(file).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { status: output.status.code(), stdout, stderr }
}

/// The output of a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let Outcome { status, stdout, stderr } = run(command, "");
    assert_eq!(status, Some(0), "{command:?}\n{stdout}{stderr}");
    stdout
}
