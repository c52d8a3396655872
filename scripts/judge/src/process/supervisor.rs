//! The process that starts programs, holds them to their limits and clears up after them.
//!
//! It is a second copy of this tool. A child's peak memory counts what its parent held when it
//! forked, so that parent has to stay small; and if the tool is interrupted or killed, the
//! supervisor is still there to end the program.
//!
//! It prints its folder, then answers each request on stdin with a line on stdout, all in JSON.

use super::executable::Executable;
use super::limits::{End, Limits, Usage};
use super::unix::{self, Process};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{BufRead, Write};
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
    unix::adopt_orphans();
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

fn run(program: &Executable, limits: Limits, folder: &Path) -> Result<Usage> {
    let mut command = program.command();
    unix::in_own_group(&mut command).current_dir(folder).stderr(File::create(folder.join(STDERR))?);
    // A backtrace would push the panic's message out of the end of stderr that is shown.
    command.env("RUST_BACKTRACE", "0");
    if program.files.is_some() {
        command.stdin(Stdio::null()).stdout(Stdio::null());
    } else {
        command.stdin(File::open(folder.join(STDIN))?).stdout(File::create(folder.join(STDOUT))?);
    }
    unix::restrict(&mut command, limits);
    let child = command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()));
    let process = Process::from(&child?);

    let (running, ended) = mpsc::channel::<()>();
    let watch = thread::spawn(move || watch(process, limits, &ended));
    // The child is collected only after the watch has ended, so its id cannot pass to a stranger.
    unix::wait_for_end(process);
    drop(running);
    let (peak_seen, end_by_clock) = watch.join().unwrap_or_default();
    unix::kill_group(process);
    let usage = unix::collect(process)?;
    unix::end_orphans();
    let (peak_bytes, end) = (usage.peak_bytes.max(peak_seen), end_by_clock.unwrap_or(usage.end));
    Ok(Usage { peak_bytes, end, ..usage })
}

/// Kills a program that takes too much memory or too long. Returns the peak, and the clock's verdict.
fn watch(process: Process, limits: Limits, ended: &Receiver<()>) -> (u64, Option<End>) {
    let started = Instant::now();
    let (mut peak, mut elapsed, mut idle) = (0, Duration::ZERO, Duration::ZERO);
    while ended.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
        let now = unix::snapshot(process);
        let before = std::mem::replace(&mut elapsed, started.elapsed());
        if !now.wants_cpu {
            idle += elapsed - before;
        }
        peak = now.resident_bytes.max(peak);
        let end = limits.end_by_clock(elapsed, idle);
        if end.is_some() || peak > limits.memory_mb << 20 || ABANDONED.load(Relaxed) {
            unix::kill_group(process);
            return (peak, end);
        }
    }
    (peak, None)
}
