//! The tool's side of a run: it hands a program and its input to the supervisor.

use super::cancellation::Cancellation;
use super::dialogue::Dialogue;
use super::executable::Executable;
use super::limits::{Limits, Usage};
use super::running::TICK;
use super::streams::Streams;
use super::supervisor::{Request, Task};
use super::unix;
use crate::common::files;
use crate::common::locale::{either, say};
use anyhow::{Context, Result, anyhow};
use judge_compare::with_plain_line_ends;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tempfile::TempDir;

/// This executable. `main` asks early, because cargo may replace the file while the tool runs.
pub static TOOL: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::current_exe().unwrap_or("judge".into()));

/// A disk with less room than this after a run may have lost some of the program's output.
static SPARE_ROOM: [u8; 1 << 16] = [0; _];
/// How often a runner has found the disk full. Once its files are gone, the others could not tell.
static FULL_DISKS: AtomicU64 = AtomicU64::new(0);

pub struct Run {
    pub usage: Usage,
    /// CRLF has become LF. For a program with named files, this is its output file.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// It has read none of an input that was not empty.
    pub has_ignored_stdin: bool,
    pub has_left_files: bool,
}

/// Two runs that talked to each other, and so have no `stdout`. The rest is as in [`Dialogue`].
pub struct Conversation {
    pub solution: Run,
    pub interactor: Run,
    pub interactor_ended_first: bool,
    pub last_lines: Vec<u8>,
}

pub struct Runner {
    supervisor: Child,
    replies: BufReader<ChildStdout>,
    streams: Streams,
    pub cancellation: Cancellation,
    /// Without this, programs start sooner, and their memory counts only if it is over the limit.
    pub measures_memory: bool,
    /// The supervisor's temporary folder, which it removes when it ends.
    folder: PathBuf,
    /// The folder inside that one in which the last program ran.
    working_folder: Option<TempDir>,
}

impl Runner {
    pub fn start() -> Result<Self> {
        Self::cancelled_by(Cancellation::default())
    }

    /// After a cancellation, the run in progress and all later ones end with an error.
    pub fn cancelled_by(cancellation: Cancellation) -> Result<Self> {
        let mut command = Command::new(&*TOOL);
        // A backtrace would push the panic's message out of the end of stderr that is shown.
        command.env("RUST_BACKTRACE", "0").arg("supervise");
        let streams = Streams::shared_with(&mut command)
            .context(either("cannot make a program's files", "无法创建程序的输入输出文件"))?;
        unix::in_own_group(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut supervisor = command.spawn().context(either(
            "cannot start the process that watches programs",
            "无法启动监视程序的进程",
        ))?;
        let mut replies = BufReader::new(supervisor.stdout.take().expect("stdout is piped"));
        Ok(Runner {
            folder: read_reply(&mut replies)?,
            supervisor,
            replies,
            streams,
            cancellation,
            measures_memory: true,
            working_folder: None,
        })
    }

    /// Has the tool make its temporary files in the supervisor's folder from now on, so that they
    /// go even if it is interrupted or killed. The runner must outlive their use.
    pub fn hold_temporary_files(&self) {
        // Only the first call counts.
        let _ = tempfile::env::override_temp_dir(&self.folder);
    }

    /// Runs a program in an empty folder.
    pub fn run(&mut self, program: &Executable, input: &[u8], limits: Limits) -> Result<Run> {
        let folder = self.empty_folder()?;
        let named =
            |extension| Some(folder.join(format!("{}.{extension}", program.files.as_ref()?)));
        let written = match named("in") {
            Some(file) => fs::write(file, input),
            None => self.streams.stdin.fill(input),
        };
        written.map_err(|error| self.cannot_write(error))?;
        let output_file = named("out");
        let writes_to_disk = output_file.is_some() || self.streams.are_on_disk;
        let task =
            Task::Run { program: program.clone(), limits, is_measured: self.measures_memory };
        let usage: Result<Usage> = self.ask(&Request { folder, task }, writes_to_disk);
        let stdout = match output_file {
            Some(file) => fs::read(file).unwrap_or_default(),
            None => self.streams.stdout.take()?,
        };
        let stderr = self.streams.stderr.take()?;
        let output_bytes = stdout.len().max(stderr.len()) as u64;
        let usage = Usage { output_bytes, ..usage? };
        let has_left_files = self.remove_used_folder();
        let has_ignored_stdin = !input.is_empty() && self.streams.stdin.is_unread();
        Ok(Run {
            usage,
            stdout: with_plain_line_ends(stdout),
            stderr,
            has_ignored_stdin,
            has_left_files,
        })
    }

    /// Runs a solution and an interactor, with each one's output as the other's input.
    /// If the interactor ends with any but the accepting status, the solution is stopped.
    pub fn converse(
        &mut self,
        programs: [(&Executable, Limits); 2],
        accepting_status: i32,
    ) -> Result<Conversation> {
        let programs = programs.map(|(program, limits)| (program.clone(), limits));
        let task = Task::Converse { programs, accepting_status };
        let request = Request { folder: self.empty_folder()?, task };
        let dialogue = self.ask(&request, true);
        let (own, other) = (self.streams.stderr.take()?, self.streams.stdout.take()?);
        let Dialogue { solution, interactor, interactor_ended_first, last_lines } = dialogue?;
        let [solution, interactor] =
            [(solution, own), (interactor, other)].map(|(usage, stderr)| Run {
                usage,
                stdout: Vec::new(),
                stderr,
                has_ignored_stdin: false,
                has_left_files: false,
            });
        Ok(Conversation { solution, interactor, interactor_ended_first, last_lines })
    }

    /// Writes a file whose path a checker or an interactor gets as an argument.
    pub fn file(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, content).map_err(|error| self.cannot_write(error))?;
        Ok(path)
    }

    fn cannot_write(&self, error: io::Error) -> anyhow::Error {
        let place = self.folder.parent().unwrap_or(&self.folder).display();
        files::explained(error).context(say!(
            "cannot run programs in {place} (TMPDIR)",
            "无法在 {place}（TMPDIR）里运行程序"
        ))
    }

    /// Programs do not notice that their output is cut off, so the disk is tried after a run.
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

    /// The folder of the last run serves again if that run left nothing in it.
    fn empty_folder(&mut self) -> Result<PathBuf> {
        self.remove_used_folder();
        let folder = match self.working_folder.take() {
            Some(folder) => folder,
            None => tempfile::tempdir_in(&self.folder).map_err(|error| self.cannot_write(error))?,
        };
        Ok(self.working_folder.insert(folder).path().into())
    }

    /// Returns whether there was anything in it.
    fn remove_used_folder(&mut self) -> bool {
        let is_empty = |it: &TempDir| it.path().read_dir().is_ok_and(|mut it| it.next().is_none());
        self.working_folder.take_if(|folder| !is_empty(folder)).is_some()
    }

    fn ask<T: serde::de::DeserializeOwned>(
        &mut self,
        request: &Request,
        writes_to_disk: bool,
    ) -> Result<T> {
        self.cancellation.check()?;
        let full_disks_before = FULL_DISKS.load(Relaxed);
        let mut requests = self.supervisor.stdin.as_ref().expect("stdin is piped");
        requests.write_all((serde_json::to_string(request)? + "\n").as_bytes())?;
        while !unix::is_readable(self.replies.get_ref(), TICK) {
            self.cancellation.check()?;
        }
        let reply: Result<T, String> = read_reply(&mut self.replies)?;
        if writes_to_disk {
            self.ensure_nothing_was_lost(full_disks_before)?;
        }
        reply.map_err(|error| anyhow!(error))
    }
}

fn read_reply<T: serde::de::DeserializeOwned>(replies: &mut impl BufRead) -> Result<T> {
    let mut line = String::new();
    replies.read_line(&mut line)?;
    serde_json::from_str(&line)
        .context(either("the process that watches programs has ended", "监视程序的进程已经退出"))
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input first, which tells it to kill its program and end.
        let _ = self.supervisor.wait();
    }
}
