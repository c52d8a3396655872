//! What a run gets: the verdicts, and the rules for those that need no look at the answer.

use super::stderr;
use crate::common::locale::{either, say};
use crate::common::text;
use crate::process::{End, Limits, Run, describe_signal, largest_stack_kb};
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
            Verdict::RuntimeError => either("runtime error", "运行错误"),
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
                detail: format!(
                    "{}\n{}\n{}",
                    self.detail,
                    either("stderr ends:", "标准错误输出的末尾："),
                    text::indented(end, 2)
                ),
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

/// What Rust, C++ and Python print when they are denied memory.
const OUT_OF_MEMORY: [&str; 3] = ["memory allocation of", "std::bad_alloc", "MemoryError"];

/// Whether the run broke a limit or crashed.
pub fn runtime_verdict(run: &Run, limits: Limits) -> Option<Failure> {
    let Limits { time_ms, idle_ms, wall_clock_ms, memory_mb, stack_mb, output_mb } = limits;
    let (usage, stderr) = (&run.usage, text::tail(&run.stderr, 6));
    // The system turns down a request for more than the machine has before any of it is touched.
    let was_denied = || {
        OUT_OF_MEMORY.iter().any(|words| stderr.contains(words))
            || stderr::summary(&run.stderr).contains("java.lang.OutOfMemoryError")
    };

    let over_time =
        || say!("it took more than {time_ms} ms of CPU time", "运行时间超过了 {time_ms} ms");
    let over_output = || say!("it wrote more than {output_mb} MB", "输出超过了 {output_mb} MB");

    let (verdict, detail) = match usage.end {
        End::TooMuchOutput => (Verdict::OutputLimit, over_output()),
        _ if usage.output_bytes > output_mb << 20 => (Verdict::OutputLimit, over_output()),
        _ if usage.peak_bytes > memory_mb << 20 => (
            Verdict::MemoryLimit,
            say!("it held more than {memory_mb} MB", "占用的内存超过了 {memory_mb} MB"),
        ),
        End::OutOfCpuTime => (Verdict::TimeLimit, over_time()),
        _ if usage.cpu.as_millis() > time_ms.into() => (Verdict::TimeLimit, over_time()),
        End::Idle => (
            Verdict::TimeLimit,
            say!(
                "it was idle for {idle_ms} ms: does it sleep or wait?",
                "程序有 {idle_ms} ms 什么也没做：它在休眠或等待吗？"
            ),
        ),
        End::Deadlock => (
            Verdict::TimeLimit,
            say!(
                "deadlock: it and the interactor both wait for input. Flush after each line, and read no further than the reply",
                "死锁：程序和交互器都在等对方。每输出一行都要刷新缓冲区，并且不要多读",
            ),
        ),
        End::OutOfWallClock => {
            let used = usage.cpu.as_millis();
            let detail = say!(
                "it was still working after {wall_clock_ms} ms, of which it got {used} ms of CPU time: try again when the machine is less busy",
                "过了 {wall_clock_ms} ms 程序还在运行，但只分到 {used} ms 的 CPU 时间：请等机器不忙时再试",
            );
            (Verdict::Inconclusive, detail)
        }
        End::Status(0) => return None,
        _ if was_denied() => (Verdict::MemoryLimit, say!("it was denied memory", "申请内存失败")),
        End::Status(status) => {
            (Verdict::RuntimeError, say!("exit status {status}", "返回值是 {status}，而不是 0"))
        }
        End::Crash(signal) if largest_stack_kb() < 1024 * stack_mb => {
            let (cause, size) = (describe_signal(signal), largest_stack_kb());
            (
                Verdict::RuntimeError,
                say!(
                    "{cause}; this system cuts the stack to {size} KB",
                    "{cause}；这个系统的栈最大只有 {size} KB"
                ),
            )
        }
        End::Crash(signal) => (Verdict::RuntimeError, describe_signal(signal)),
    };
    Some(Failure::new(verdict, detail).with_stderr(&run.stderr))
}
