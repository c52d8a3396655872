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
use super::streams::Stream;
use super::unix::{self, Process};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::io::{BufRead, Write};
use std::os::fd::RawFd;
use std::os::unix::process::parent_id;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

#[derive(Deserialize, Serialize)]
pub enum Request {
    /// With whether its memory is measured. The reply is a [`Usage`].
    Run(Executable, Limits, bool),
    /// A solution, an interactor, and the status by which that accepts. The reply is a [`Dialogue`].
    /// The interactor's stderr goes to the stream for stdout.
    Converse([(Executable, Limits); 2], i32),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The process that asks.
    tool: u32,
    stdin: RawFd,
    stdout: RawFd,
    stderr: RawFd,
}

struct Supervisor<'a> {
    tool: u32,
    folder: &'a Path,
    stdin: Stream,
    stdout: Stream,
    stderr: Stream,
}

pub fn serve(&Arguments { tool, stdin, stdout, stderr }: &Arguments) -> Result<()> {
    let [stdin, stdout, stderr] = [stdin, stdout, stderr].map(Stream::inherited);
    let (stdin, stdout, stderr) = (stdin?, stdout?, stderr?);
    unix::adopt_orphans();
    let folder = tempfile::Builder::new().prefix("judge-").tempdir();
    let folder = folder.context("cannot make a folder to run programs in; TMPDIR says where")?;
    let supervisor = Supervisor { tool, folder: folder.path(), stdin, stdout, stderr };
    thread::spawn(move || keep_watch(tool));

    let mut replies = std::io::stdout();
    writeln!(replies, "{}", serde_json::to_string(&folder.path().canonicalize()?)?)?;
    for request in std::io::stdin().lock().lines().map_while(Result::ok) {
        let reply = match serde_json::from_str(&request)? {
            Request::Run(program, limits, is_measured) => {
                reply(supervisor.run(&program, limits, is_measured))
            }
            Request::Converse(programs, status) => reply(supervisor.converse(programs, status)),
        };
        if replies.write_all((reply? + "\n").as_bytes()).is_err() {
            break;
        }
    }
    Ok(())
}

fn reply(outcome: Result<impl Serialize>) -> serde_json::Result<String> {
    serde_json::to_string(&outcome.map_err(|error| format!("{error:#}")))
}

/// The program that runs alone, while the main thread waits for its end.
fn watched() -> MutexGuard<'static, Option<Running>> {
    static WATCHED: Mutex<Option<Running>> = Mutex::new(None);
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep_watch(tool: u32) {
    loop {
        thread::sleep(TICK);
        match watched().as_mut() {
            Some(running) if has_gone(tool) => running.stop(None),
            Some(running) if running.age() >= TICK => _ = running.look(false),
            _ => {}
        }
    }
}

/// Then nobody waits for the running program.
fn has_gone(tool: u32) -> bool {
    parent_id() != tool
}

impl Supervisor<'_> {
    fn command(&self, program: &Executable, stderr: &Stream) -> Result<Command> {
        let mut command = program.command();
        command.current_dir(self.folder).stderr(stderr.for_program()?);
        Ok(command)
    }

    fn run(&self, program: &Executable, limits: Limits, is_measured: bool) -> Result<Usage> {
        let mut command = self.command(program, &self.stderr)?;
        if program.files.is_some() {
            command.stdin(Stdio::null()).stdout(Stdio::null());
        } else {
            command.stdin(self.stdin.for_program()?).stdout(self.stdout.for_program()?);
        }
        let running = Running::start(command, limits, is_measured)?;
        let process = Process::from(&running.child);
        *watched() = Some(running);
        unix::wait_for_end(process);
        let usage = watched().take().context("the program is not watched")?.finish();
        unix::end_orphans();
        usage
    }

    fn converse(
        &self,
        [solution, interactor]: [(Executable, Limits); 2],
        accepting_status: i32,
    ) -> Result<Dialogue> {
        let commands = [
            (self.command(&solution.0, &self.stderr)?, solution.1),
            (self.command(&interactor.0, &self.stdout)?, interactor.1),
        ];
        dialogue::hold(commands, accepting_status, || has_gone(self.tool))
    }
}
