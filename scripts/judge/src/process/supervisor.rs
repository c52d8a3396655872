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
use crate::common::locale::either;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::io::{BufRead, Write};
use std::os::fd::RawFd;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

#[derive(Deserialize, Serialize)]
pub struct Request {
    /// The working folder of the program, or in a dialogue of the solution.
    pub folder: PathBuf,
    pub task: Task,
}

#[derive(Deserialize, Serialize)]
pub enum Task {
    /// The reply is a [`Usage`].
    Run { program: Executable, limits: Limits, is_measured: bool },
    /// The programs are a solution and an interactor, whose stderr goes to the stream for stdout.
    /// The reply is a [`Dialogue`].
    Converse { programs: [(Executable, Limits); 2], accepting_status: i32 },
}

#[derive(clap::Args)]
pub struct Arguments {
    stdin: RawFd,
    stdout: RawFd,
    stderr: RawFd,
}

struct Supervisor<'a> {
    folder: &'a Path,
    stdin: Stream,
    stdout: Stream,
    stderr: Stream,
}

pub fn serve(&Arguments { stdin, stdout, stderr }: &Arguments) -> Result<()> {
    let [stdin, stdout, stderr] = [stdin, stdout, stderr].map(Stream::inherited);
    let (stdin, stdout, stderr) = (stdin?, stdout?, stderr?);
    unix::adopt_orphans();
    let folder = tempfile::Builder::new().prefix("judge-").tempdir();
    let folder = folder.context(either(
        "cannot make a folder to run programs in; TMPDIR says where",
        "无法创建运行程序的文件夹；它的位置由 TMPDIR 决定",
    ))?;
    let supervisor = Supervisor { folder: folder.path(), stdin, stdout, stderr };
    thread::spawn(keep_watch);

    let mut replies = std::io::stdout();
    writeln!(replies, "{}", serde_json::to_string(&folder.path().canonicalize()?)?)?;
    for request in std::io::stdin().lock().lines().map_while(Result::ok) {
        let Request { folder, task } = serde_json::from_str(&request)?;
        let reply = match task {
            Task::Run { program, limits, is_measured } => {
                reply(supervisor.run(&folder, &program, limits, is_measured))
            }
            Task::Converse { programs, accepting_status } => {
                reply(supervisor.converse(&folder, programs, accepting_status))
            }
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

fn keep_watch() {
    loop {
        thread::sleep(TICK);
        match watched().as_mut() {
            Some(running) if is_abandoned() => running.stop(None),
            Some(running) if running.age() >= TICK => _ = running.look(false),
            _ => {}
        }
    }
}

/// The tool sends nothing during a run. So if stdin is readable then, the tool has closed it or died.
fn is_abandoned() -> bool {
    unix::is_readable(&std::io::stdin(), Duration::ZERO)
}

fn command(program: &Executable, folder: &Path, stderr: &Stream) -> Result<Command> {
    let mut command = program.command();
    command.current_dir(folder).stderr(stderr.for_program()?);
    Ok(command)
}

impl Supervisor<'_> {
    fn run(
        &self,
        folder: &Path,
        program: &Executable,
        limits: Limits,
        is_measured: bool,
    ) -> Result<Usage> {
        let mut command = command(program, folder, &self.stderr)?;
        if program.files.is_some() {
            command.stdin(Stdio::null()).stdout(Stdio::null());
        } else {
            command.stdin(self.stdin.for_program()?).stdout(self.stdout.for_program()?);
        }
        let running = Running::start(command, limits, is_measured)?;
        let process = Process::from(&running.child);
        *watched() = Some(running);
        unix::wait_for_end(process);
        let usage = watched().take().expect("only this thread takes it").finish();
        unix::end_orphans();
        usage
    }

    fn converse(
        &self,
        folder: &Path,
        [solution, interactor]: [(Executable, Limits); 2],
        accepting_status: i32,
    ) -> Result<Dialogue> {
        let commands = [
            (command(&solution.0, folder, &self.stderr)?, solution.1),
            (command(&interactor.0, self.folder, &self.stdout)?, interactor.1),
        ];
        dialogue::hold(commands, accepting_status, is_abandoned)
    }
}
