//! A program that the supervisor has started, from then until it is reaped.

use super::limits::{End, Limits, Usage};
use super::spawn;
use super::unix::{self, Process};
use crate::common::locale::either;
use anyhow::{Context, Result};
use std::process::{Child, Command};
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often the supervisor looks at a program.
pub const TICK: Duration = Duration::from_millis(10);

pub struct Running {
    pub child: Child,
    limits: Limits,
    waiter: Option<JoinHandle<()>>,
    started: Instant,
    elapsed: Duration,
    idle: Duration,
    peak_bytes: u64,
    /// Why the supervisor stopped it.
    stopped: Option<End>,
}

impl Running {
    /// Unless it `is_measured`, a small program's peak memory may come out too high.
    pub fn start(mut command: Command, limits: Limits, is_measured: bool) -> Result<Self> {
        let is_exact = is_measured || limits.memory_mb < 32;
        let spawn = if is_exact { spawn::restricted } else { spawn::quickly };
        let child = spawn(unix::in_own_group(&mut command), limits).with_context(|| {
            format!("{} {:?}", either("cannot run", "无法运行"), command.get_program())
        })?;
        let (started, elapsed, idle) = (Instant::now(), Duration::ZERO, Duration::ZERO);
        let (waiter, stopped) = (None, None);
        Ok(Running { child, limits, waiter, started, elapsed, idle, peak_bytes: 0, stopped })
    }

    /// When the program ends, `tag` is sent on `ends`.
    pub fn telling<T: Send + 'static>(self, ends: Sender<T>, tag: T) -> Self {
        let process = Process::from(&self.child);
        let waiter = thread::spawn(move || {
            unix::wait_for_end(process);
            let _ = ends.send(tag);
        });
        Running { waiter: Some(waiter), ..self }
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// Kills it if it takes too much memory or too long, and tells whether it is working.
    ///
    /// While `is_excused`, the time that it spends waiting does not count against it.
    pub fn look(&mut self, is_excused: bool) -> bool {
        let now = unix::snapshot(Process::from(&self.child));
        let before = std::mem::replace(&mut self.elapsed, self.started.elapsed());
        if !now.wants_cpu && !is_excused {
            self.idle += self.elapsed - before;
        }
        self.peak_bytes = self.peak_bytes.max(now.resident_bytes);
        // The kernel's own limit comes up to a second later.
        let used = unix::cpu_time(Process::from(&self.child));
        let is_out_of_time = used.is_some_and(|used| used.as_millis() > self.limits.time_ms.into());
        let end = self
            .limits
            .end_by_clock(self.elapsed, self.idle)
            .or(is_out_of_time.then_some(End::OutOfCpuTime));
        if end.is_some() || self.peak_bytes > self.limits.memory_mb << 20 {
            self.stop(end);
        }
        now.wants_cpu
    }

    pub fn stop(&mut self, reason: Option<End>) {
        unix::kill_group(Process::from(&self.child));
        self.stopped = self.stopped.take().or(reason);
    }

    /// Ends it if it has not ended, and whatever else is in its group.
    pub fn finish(mut self) -> Result<Usage> {
        self.stop(None);
        // Only now may its id pass to a stranger.
        let _ = self.waiter.map(JoinHandle::join);
        let usage = unix::reap(Process::from(&self.child))?;
        let peak_bytes = usage.peak_bytes.max(self.peak_bytes);
        Ok(Usage { peak_bytes, end: self.stopped.unwrap_or(usage.end), ..usage })
    }
}
