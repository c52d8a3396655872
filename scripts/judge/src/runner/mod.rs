//! Runs a program under limits, and measures it.
//!
//! The programs are started by a *warden*, a second copy of this tool. A child's peak memory counts
//! what its parent held when it forked, so that parent has to stay small; and if the tool is
//! interrupted or killed, the warden is still there to end the program.

mod processes;
pub mod warden;

use crate::pairs::with_plain_line_ends;
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

/// This executable. `main` asks early, because cargo may replace the file while the tool runs.
pub static TOOL: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::current_exe().unwrap_or("judge".into()));

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    /// CPU time.
    pub time_ms: u64,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_mb: u64,
}

impl Limits {
    /// For generators, references and checkers, which only have to end.
    pub const GENEROUS: Limits =
        Limits { time_ms: 60_000, memory_mb: 2048, stack_mb: 1024, output_mb: 256 };

    /// The time on the clock after which a program that sleeps or waits is stopped.
    pub fn patience(&self) -> Duration {
        Duration::from_millis(2 * self.time_ms + 2000)
    }
}

/// Something to run.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Program {
    /// The executable and its arguments.
    words: Vec<OsString>,
    /// It reads `FILES.in` and writes `FILES.out`, not stdin and stdout.
    pub files: Option<String>,
}

impl Program {
    pub fn new(executable: impl Into<OsString>) -> Self {
        Program { words: vec![executable.into()], files: None }
    }

    pub fn with(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let mut longer = self.clone();
        longer.words.extend(arguments.into_iter().map(Into::into));
        longer
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum End {
    Status(i32),
    Signal(i32),
    OutOfPatience,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Usage {
    pub end: End,
    pub cpu: Duration,
    pub peak_bytes: u64,
    /// The larger of its two streams.
    pub output_bytes: u64,
}

pub struct Run {
    pub usage: Usage,
    /// With LF for CRLF.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Runner {
    warden: Child,
    replies: BufReader<ChildStdout>,
    /// The warden's folder, in which programs run. It removes it when it ends.
    folder: PathBuf,
}

impl Runner {
    pub fn start() -> Result<Self> {
        let mut command = Command::new(&*TOOL);
        command.arg("warden").stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0);
        let mut warden =
            command.spawn().context("cannot start the process that watches programs")?;
        let replies = BufReader::new(warden.stdout.take().context("the warden has no output")?);
        let mut runner = Runner { warden, replies, folder: PathBuf::new() };
        runner.folder = runner.reply()?;
        Ok(runner)
    }

    pub fn run(&mut self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        let [input_name, output_name] = match &program.files {
            Some(name) => [format!("{name}.in"), format!("{name}.out")],
            None => [warden::STDIN.into(), warden::STDOUT.into()],
        };
        self.file(&input_name, input)?;
        let mut requests = self.warden.stdin.as_ref().context("the warden has no input")?;
        requests.write_all((serde_json::to_string(&(program, limits))? + "\n").as_bytes())?;
        let usage = self.reply::<Result<Usage, String>>()?.map_err(|error| anyhow!(error))?;

        let [stdout, stderr] = [&output_name, warden::STDERR]
            .map(|name| fs::read(self.folder.join(name)).unwrap_or_default());
        for name in [&input_name, &output_name, warden::STDERR] {
            // A file that is removed is never written to the disk, as one that is overwritten may be.
            let _ = fs::remove_file(self.folder.join(name));
        }
        let output_bytes = stdout.len().max(stderr.len()) as u64;
        Ok(Run {
            usage: Usage { output_bytes, ..usage },
            stdout: with_plain_line_ends(&stdout),
            stderr,
        })
    }

    /// Puts a file where the next program runs.
    pub fn file(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    fn reply<T: serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        serde_json::from_str(&line).context("the process that watches programs has ended")
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its input first, which is its sign to end.
        let _ = self.warden.wait();
    }
}
