//! What a program may use, and what it did use.

use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    /// CPU time.
    pub time_ms: u64,
    /// How long it may sleep or wait for input. Waiting for a free processor does not count.
    pub idle_ms: u64,
    /// It is stopped after so long, whatever it is doing.
    pub wall_clock_ms: u64,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_mb: u64,
}

impl Limits {
    /// The limits for generators and references, which only have to end.
    pub const GENEROUS: Limits = Limits::new(60_000, 2048, 1024, 256);

    pub const fn new(time_ms: u64, memory_mb: u64, stack_mb: u64, output_mb: u64) -> Self {
        let idle_ms = 2 * time_ms + 2000;
        Limits { time_ms, idle_ms, wall_clock_ms: 10 * idle_ms, memory_mb, stack_mb, output_mb }
    }

    pub const fn with_time(self, time_ms: u64) -> Self {
        Limits::new(time_ms, self.memory_mb, self.stack_mb, self.output_mb)
    }

    /// Whether a program must be stopped that started `elapsed` ago and was `idle` for some of that.
    pub(super) fn end_by_clock(&self, elapsed: Duration, idle: Duration) -> Option<End> {
        if idle.as_millis() > self.idle_ms.into() {
            Some(End::Idle)
        } else {
            (elapsed.as_millis() > self.wall_clock_ms.into()).then_some(End::OutOfWallClock)
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub enum End {
    Status(i32),
    /// The system ended it with this signal.
    Crash(i32),
    OutOfCpuTime,
    TooMuchOutput,
    Idle,
    /// It and its interactor were waiting for each other.
    Deadlock,
    /// It was still working, on a machine that gave it too little CPU time.
    OutOfWallClock,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Usage {
    pub end: End,
    pub cpu: Duration,
    pub peak_bytes: u64,
    /// The larger of its two streams.
    pub output_bytes: u64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_processor_is_not_taken_for_sleep() {
        let end = |elapsed, idle| {
            let seconds = Duration::from_secs;
            Limits::new(1000, 1, 1, 1).end_by_clock(seconds(elapsed), seconds(idle))
        };
        assert_eq!(end(5, 5), Some(End::Idle));
        assert_eq!(end(30, 1), None);
        assert_eq!(end(41, 1), Some(End::OutOfWallClock));
    }
}
