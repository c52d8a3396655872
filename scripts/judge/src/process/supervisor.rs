//! The process that starts programs, holds them to their limits and clears up after them.
//!
//! It is a second copy of this tool. A child's peak memory counts what its parent held when it
//! forked, so that parent has to stay small; and if the tool is interrupted or killed, the
//! supervisor is still there to end the program.
//!
//! It prints its folder, then answers each request on stdin with a line on stdout, all in JSON.

use super::dialogue::{self, Dialogue};
use super::executable::Executable;
use super::limits::{Limits, Usage};
use super::running::{Running, TICK};
use super::unix;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{BufRead, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

pub const STDIN: &str = ".stdin";
pub const STDOUT: &str = ".stdout";
pub const STDERR: &str = ".stderr";
pub const INTERACTOR_STDERR: &str = ".interactor-stderr";

#[derive(Deserialize, Serialize)]
pub enum Request {
    /// The reply is a [`Usage`].
    Run(Executable, Limits),
    /// A solution, an interactor, and the status by which that accepts. The reply is a [`Dialogue`].
    Converse([(Executable, Limits); 2], i32),
}

/// The tool has gone, so nobody waits for the running program.
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub fn serve() -> Result<()> {
    unix::adopt_orphans();
    let folder = tempfile::Builder::new().prefix("judge-").tempdir();
    let folder = folder.context("cannot make a folder to run programs in; TMPDIR says where")?;
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = std::io::stdin().lock().lines().map_while(Result::ok);
        let _ = lines.try_for_each(|line| sender.send(line));
        ABANDONED.store(true, Relaxed);
    });

    let mut replies = std::io::stdout();
    writeln!(replies, "{}", serde_json::to_string(&folder.path().canonicalize()?)?)?;
    for request in requests {
        let reply = match serde_json::from_str(&request)? {
            Request::Run(program, limits) => reply(run(&program, limits, folder.path())),
            Request::Converse(programs, status) => reply(converse(programs, status, folder.path())),
        };
        if writeln!(replies, "{}", reply?).is_err() {
            break;
        }
    }
    Ok(())
}

fn reply(outcome: Result<impl Serialize>) -> serde_json::Result<String> {
    serde_json::to_string(&outcome.map_err(|error| format!("{error:#}")))
}

fn command(program: &Executable, folder: &Path, stderr: &str) -> Result<Command> {
    let mut command = program.command();
    command.current_dir(folder).stderr(File::create(folder.join(stderr))?);
    Ok(command)
}

fn run(program: &Executable, limits: Limits, folder: &Path) -> Result<Usage> {
    let mut command = command(program, folder, STDERR)?;
    if program.files.is_some() {
        command.stdin(Stdio::null()).stdout(Stdio::null());
    } else {
        command.stdin(File::open(folder.join(STDIN))?).stdout(File::create(folder.join(STDOUT))?);
    }
    let (sender, end) = mpsc::channel();
    let mut running = Running::start(command, limits, sender, ())?;
    while end.recv_timeout(TICK).is_err() && !ABANDONED.load(Relaxed) {
        running.look(false);
    }
    let usage = running.finish();
    unix::end_orphans();
    usage
}

fn converse(
    [solution, interactor]: [(Executable, Limits); 2],
    accepting_status: i32,
    folder: &Path,
) -> Result<Dialogue> {
    let commands = [
        (command(&solution.0, folder, STDERR)?, solution.1),
        (command(&interactor.0, folder, INTERACTOR_STDERR)?, interactor.1),
    ];
    dialogue::hold(commands, accepting_status, || ABANDONED.load(Relaxed))
}
