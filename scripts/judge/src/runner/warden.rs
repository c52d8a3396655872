//! The process that starts programs, holds them to their limits and clears up after them.
//!
//! It prints its folder, then answers each request on stdin with a line on stdout, all in JSON.

use super::{End, Limits, Program, Usage, processes};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{BufRead, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

pub const STDIN: &str = ".stdin";
pub const STDOUT: &str = ".stdout";
pub const STDERR: &str = ".stderr";

/// The tool has gone, so nobody waits for the running program.
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub fn serve() -> Result<()> {
    processes::adopt_orphans();
    let folder = tempfile::Builder::new().prefix("judge-").tempdir()?;
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = std::io::stdin().lock().lines().map_while(Result::ok);
        let _ = lines.try_for_each(|line| sender.send(line));
        ABANDONED.store(true, Relaxed);
    });

    let mut replies = std::io::stdout();
    writeln!(replies, "{}", serde_json::to_string(&folder.path().canonicalize()?)?)?;
    for request in requests {
        let (program, limits) = serde_json::from_str(&request)?;
        let usage = run(&program, limits, folder.path()).map_err(|error| format!("{error:#}"));
        if writeln!(replies, "{}", serde_json::to_string(&usage)?).is_err() {
            break;
        }
    }
    Ok(())
}

fn run(program: &Program, limits: Limits, folder: &Path) -> Result<Usage> {
    let mut command = program.command();
    command.current_dir(folder).process_group(0).stderr(File::create(folder.join(STDERR))?);
    // A backtrace would push the panic's message out of the end of stderr that is shown.
    command.env("RUST_BACKTRACE", "0");
    if program.files.is_some() {
        command.stdin(Stdio::null()).stdout(Stdio::null());
    } else {
        command.stdin(File::open(folder.join(STDIN))?).stdout(File::create(folder.join(STDOUT))?);
    }
    processes::restrict(&mut command, limits);
    let child = command.spawn().with_context(|| format!("cannot run {:?}", program.words[0]))?;
    let pid = child.id() as libc::pid_t;

    let (running, ended) = mpsc::channel::<()>();
    let watch = thread::spawn(move || watch(pid, limits, &ended));
    // The child is collected only after the watch has ended, so its id cannot pass to a stranger.
    processes::wait_for_end(pid);
    drop(running);
    let (peak_seen, out_of_patience) = watch.join().unwrap_or_default();
    processes::kill_group(pid);
    let mut usage = processes::collect(pid)?;
    processes::end_orphans();

    usage.peak_bytes = usage.peak_bytes.max(peak_seen);
    if out_of_patience {
        usage.end = End::OutOfPatience;
    }
    Ok(usage)
}

/// Kills a program that takes too much memory or too long. Returns the peak, and if it was late.
fn watch(pid: libc::pid_t, limits: Limits, ended: &Receiver<()>) -> (u64, bool) {
    let (started, mut peak) = (Instant::now(), 0);
    while ended.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
        peak = processes::resident_bytes(pid).max(peak);
        let late = started.elapsed() > limits.patience();
        if late || peak > limits.memory_mb << 20 || ABANDONED.load(Relaxed) {
            processes::kill_group(pid);
            return (peak, late);
        }
    }
    (peak, false)
}
