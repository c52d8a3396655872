//! What a run gets: the verdicts, and the rules for those that need no look at the answer.

use super::stderr;
use crate::common::locale::either;
use crate::common::text;
use crate::process::{End, Limits, Run, largest_stack_kb};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Right,
    WrongAnswer,
    Presentation,
    /// The checker gave some of the points.
    Partial,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    /// The pair lacks a file, or one cannot be read.
    Missing,
    /// The machine was too busy to tell.
    Inconclusive,
}

impl Verdict {
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    /// Whether the program has run to its end, and its output is at fault.
    pub fn is_about_output(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::Presentation | Verdict::Partial)
    }

    /// The verdict in words, for a learner who does not know the letters yet.
    pub fn meaning(self) -> &'static str {
        match self {
            Verdict::Right => either("right", "正确"),
            Verdict::WrongAnswer => either("wrong answer", "答案错误"),
            Verdict::Presentation => either("only the whitespace is wrong", "格式错误"),
            Verdict::Partial => either("partly right", "部分正确"),
            Verdict::TimeLimit => either("out of time", "超时"),
            Verdict::MemoryLimit => either("out of memory", "内存超限"),
            Verdict::OutputLimit => either("too much output", "输出超限"),
            Verdict::RuntimeError => either("a crash", "运行错误"),
            Verdict::Missing => either("a file is missing", "缺少文件"),
            Verdict::Inconclusive => either("the machine is too busy", "机器太忙"),
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::Presentation => "PE",
            Verdict::Partial => "PARTIAL",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::Missing => "MISSING",
            Verdict::Inconclusive => "INCONCLUSIVE",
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
    /// What to try next. A report gives it once, however many pairs fail so.
    pub hint: Option<&'static str>,
}

impl Failure {
    pub fn new(verdict: Verdict, detail: String) -> Self {
        Failure { verdict, detail, hint: None }
    }

    pub fn with_stderr(self, stderr: &[u8]) -> Self {
        match stderr::summary(stderr).as_str() {
            "" => self,
            end => Failure {
                detail: format!("{}\nstderr ends:\n{}", self.detail, text::indented(end, 2)),
                ..self
            },
        }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.verdict, self.detail)
    }
}

/// Whether the run broke a limit or crashed.
pub fn runtime_verdict(run: &Run, limits: Limits) -> Option<Failure> {
    let Limits { time_ms, idle_ms, wall_clock_ms, memory_mb, stack_mb, output_mb } = limits;
    let (usage, stderr) = (&run.usage, text::tail(&run.stderr, 6));
    // The system turns down a request for more than the machine has before any of it is touched.
    let was_denied = || {
        ["memory allocation of", "std::bad_alloc", "MemoryError"]
            .iter()
            .any(|words| stderr.contains(words))
            || stderr::summary(&run.stderr).contains("java.lang.OutOfMemoryError")
    };

    let over_time = || format!("it took more than {time_ms} ms of CPU time");
    let over_output = || format!("it wrote more than {output_mb} MB");

    let (verdict, detail) = match &usage.end {
        End::TooMuchOutput => (Verdict::OutputLimit, over_output()),
        _ if usage.output_bytes > output_mb << 20 => (Verdict::OutputLimit, over_output()),
        _ if usage.peak_bytes > memory_mb << 20 => {
            (Verdict::MemoryLimit, format!("it held more than {memory_mb} MB"))
        }
        End::OutOfCpuTime => (Verdict::TimeLimit, over_time()),
        _ if usage.cpu.as_millis() > time_ms.into() => (Verdict::TimeLimit, over_time()),
        End::Idle => {
            (Verdict::TimeLimit, format!("it was idle for {idle_ms} ms: does it sleep or wait?"))
        }
        End::Deadlock => {
            let detail = "deadlock: it and the interactor both wait for input. Flush after each line, \
                          and read no further than the reply";
            (Verdict::TimeLimit, detail.into())
        }
        End::OutOfWallClock => {
            let used = usage.cpu.as_millis();
            let detail = format!(
                "it was still working after {wall_clock_ms} ms, of which it got {used} ms of CPU \
                 time: try again when the machine is less busy"
            );
            (Verdict::Inconclusive, detail)
        }
        End::Status(0) => return None,
        _ if was_denied() => (Verdict::MemoryLimit, "it was denied memory".into()),
        End::Status(status) => (Verdict::RuntimeError, format!("exit status {status}")),
        End::Crash(cause) if largest_stack_kb() < 1024 * stack_mb => {
            let cut = format!("this system cuts the stack to {} KB", largest_stack_kb());
            (Verdict::RuntimeError, format!("{cause}; {cut}"))
        }
        End::Crash(cause) => (Verdict::RuntimeError, cause.clone()),
    };
    Some(Failure::new(verdict, detail).with_stderr(&run.stderr))
}
