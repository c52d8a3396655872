//! The tool's side of a run: it hands a program and its input to the supervisor.

use super::dialogue::Dialogue;
use super::executable::Executable;
use super::limits::{Limits, Usage};
use super::supervisor::{INTERACTOR_STDERR, Request, STDERR, STDIN, STDOUT};
use super::unix;
use crate::common::files;
use anyhow::{Context, Result, anyhow};
use judge_compare::with_plain_line_ends;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// This executable. `main` asks early, because cargo may replace the file while the tool runs.
pub static TOOL: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::current_exe().unwrap_or("judge".into()));

/// A disk with less room than this after a run may have lost some of the program's output.
static SPARE_ROOM: [u8; 1 << 16] = [0; _];
/// How often a runner has found the disk full. Once its files are gone, the others could not tell.
static FULL_DISKS: AtomicU64 = AtomicU64::new(0);

pub struct Run {
    pub usage: Usage,
    /// With LF for CRLF. For a program with named files, this is its output file.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Two runs that talked to each other, and so have no `stdout`. The rest is as in [`Dialogue`].
pub struct Conversation {
    pub solution: Run,
    pub interactor: Run,
    pub interactor_ended_first: bool,
    pub ending: Vec<u8>,
}

pub struct Runner {
    supervisor: Child,
    replies: BufReader<ChildStdout>,
    /// The supervisor's folder, in which programs run. It removes it when it ends.
    folder: PathBuf,
}

impl Runner {
    pub fn start() -> Result<Self> {
        let mut command = Command::new(&*TOOL);
        // A backtrace would push the panic's message out of the end of stderr that is shown.
        command.env("RUST_BACKTRACE", "0");
        unix::in_own_group(command.arg("supervise").stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut supervisor =
            command.spawn().context("cannot start the process that watches programs")?;
        let replies = BufReader::new(supervisor.stdout.take().context("it has no output")?);
        let mut runner = Runner { supervisor, replies, folder: PathBuf::new() };
        runner.folder = runner.reply()?;
        Ok(runner)
    }

    /// Has the tool make its temporary files in the supervisor's folder from now on, so that they
    /// go even if it is interrupted or killed. The runner must outlive their use.
    pub fn hold_temporary_files(&self) {
        // Only the first call counts.
        let _ = tempfile::env::override_temp_dir(&self.folder);
    }

    pub fn run(&mut self, program: &Executable, input: &[u8], limits: Limits) -> Result<Run> {
        let [input_name, output_name] = match &program.files {
            Some(name) => [format!("{name}.in"), format!("{name}.out")],
            None => [STDIN.into(), STDOUT.into()],
        };
        self.file(&input_name, input)?;
        let usage: Result<Usage> = self.ask(&Request::Run(program.clone(), limits));
        let _ = fs::remove_file(self.folder.join(input_name));
        let [stdout, stderr] = [&output_name, STDERR].map(|name| self.take_file(name));
        let output_bytes = stdout.len().max(stderr.len()) as u64;
        let usage = Usage { output_bytes, ..usage? };
        Ok(Run { usage, stdout: with_plain_line_ends(stdout), stderr })
    }

    /// Runs a solution and an interactor, with each one's output as the other's input.
    /// If the interactor ends with any but the accepting status, the solution is stopped.
    pub fn converse(
        &mut self,
        programs: [(&Executable, Limits); 2],
        accepting_status: i32,
    ) -> Result<Conversation> {
        let programs = programs.map(|(program, limits)| (program.clone(), limits));
        let request = Request::Converse(programs, accepting_status);
        let Dialogue { solution, interactor, interactor_ended_first, ending } =
            self.ask(&request)?;
        let [solution, interactor] =
            [(solution, STDERR), (interactor, INTERACTOR_STDERR)].map(|(usage, stderr)| Run {
                usage,
                stdout: Vec::new(),
                stderr: self.take_file(stderr),
            });
        Ok(Conversation { solution, interactor, interactor_ended_first, ending })
    }

    /// Puts a file where the next program runs.
    pub fn file(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, content).map_err(|error| self.cannot_write(error))?;
        Ok(path)
    }

    fn cannot_write(&self, error: io::Error) -> anyhow::Error {
        let place = self.folder.parent().unwrap_or(&self.folder).display();
        files::explained(error).context(format!("cannot run programs in {place} (TMPDIR)"))
    }

    /// Programs do not notice that their output is cut off, so the disk is tried after each run.
    fn ensure_nothing_was_lost(&self, full_disks_before: u64) -> Result<()> {
        let spare = self.folder.join(".spare");
        let written = fs::write(&spare, &SPARE_ROOM[..]);
        FULL_DISKS.fetch_add(written.is_err().into(), Relaxed);
        let _ = fs::remove_file(spare);
        written.map_err(|error| self.cannot_write(error))?;
        match FULL_DISKS.load(Relaxed) == full_disks_before {
            true => Ok(()),
            false => Err(self.cannot_write(io::ErrorKind::StorageFull.into())),
        }
    }

    /// A file that is removed is never written to the disk, as one that is overwritten may be.
    fn take_file(&self, name: &str) -> Vec<u8> {
        let content = fs::read(self.folder.join(name)).unwrap_or_default();
        let _ = fs::remove_file(self.folder.join(name));
        content
    }

    fn ask<T: serde::de::DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let full_disks_before = FULL_DISKS.load(Relaxed);
        let mut requests = self.supervisor.stdin.as_ref().context("it has no input")?;
        requests.write_all((serde_json::to_string(request)? + "\n").as_bytes())?;
        let reply: Result<T, String> = self.reply()?;
        self.ensure_nothing_was_lost(full_disks_before)?;
        reply.map_err(|error| anyhow!(error))
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        serde_json::from_str(&line).context("the process that watches programs has ended")
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input first, which tells it to end.
        let _ = self.supervisor.wait();
    }
}
