//! What a run earns: the verdicts, and the rules for those that need no look at the answer.

use crate::runner::{End, Limits, Run};
use crate::style;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Right,
    WrongAnswer,
    Presentation,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// The pair lacks a file, or one cannot be read.
    Missing,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::Presentation => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::Missing => "MISSING",
        }
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad((*self).into())
    }
}

/// Any verdict but AC, and its reason.
#[derive(Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub detail: String,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.verdict, self.detail)
    }
}

/// Whether the run broke a limit or crashed.
pub fn misconduct(run: &Run, limits: Limits) -> Option<Failure> {
    let Limits { time_ms, memory_mb, output_mb, .. } = limits;
    let usage = run.usage;
    // The system turns down a request for more than the machine has before any of it is touched.
    let was_denied = || {
        let stderr = end_of(&run.stderr);
        ["memory allocation of", "std::bad_alloc", "MemoryError"]
            .iter()
            .any(|sign| stderr.contains(sign))
    };
    let (verdict, detail) = match usage.end {
        end if end == End::Signal(libc::SIGXFSZ) || usage.output_bytes > output_mb << 20 => {
            (Verdict::OutputLimit, format!("it wrote more than {output_mb} MB"))
        }
        _ if usage.peak_bytes > memory_mb << 20 => {
            (Verdict::MemoryLimit, format!("it held more than {memory_mb} MB"))
        }
        end if end == End::Signal(libc::SIGXCPU) || usage.cpu.as_millis() > time_ms.into() => {
            (Verdict::TimeLimit, format!("it took more than {time_ms} ms of CPU time"))
        }
        End::OutOfPatience => {
            let waited = limits.patience().as_millis();
            (
                Verdict::TimeLimit,
                format!("it had not ended after {waited} ms: does it sleep or wait?"),
            )
        }
        End::Status(0) => return None,
        _ if was_denied() => (Verdict::MemoryLimit, with_stderr("it was denied memory", run)),
        End::Status(status) => {
            (Verdict::RuntimeError, with_stderr(&format!("exit status {status}"), run))
        }
        End::Signal(signal) => (Verdict::RuntimeError, with_stderr(&describe_signal(signal), run)),
    };
    Some(Failure { verdict, detail })
}

fn with_stderr(cause: &str, run: &Run) -> String {
    match end_of(&run.stderr).as_str() {
        "" => cause.to_string(),
        end => format!("{cause}; stderr ends:\n{}", style::indented(end, 2)),
    }
}

fn end_of(stderr: &[u8]) -> String {
    let tail = String::from_utf8_lossy(stderr[stderr.len().saturating_sub(1000)..].trim_ascii());
    let lines: Vec<_> = tail.lines().map(style::printable).collect();
    lines[lines.len().saturating_sub(6)..].join("\n")
}

fn describe_signal(signal: i32) -> String {
    let meaning = match signal {
        libc::SIGSEGV => " (SIGSEGV: a bad address, or the stack is full)",
        libc::SIGBUS => " (SIGBUS: a bad address)",
        libc::SIGABRT => " (SIGABRT: it aborted)",
        libc::SIGFPE => " (SIGFPE: a division by zero)",
        libc::SIGILL => " (SIGILL: an illegal instruction)",
        libc::SIGKILL => " (SIGKILL)",
        _ => "",
    };
    format!("signal {signal}{meaning}")
}
