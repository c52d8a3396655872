//! The measuring that the benchmarks share.

use std::fs;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 7;

/// In clock ticks, for the children of a process that have ended, and for theirs.
pub fn cpu_of_children(process: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields = status.rsplit_once(") ")?.1.split(' ');
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().ok()).sum()
}

pub fn compiler(source: &str, program: &str) -> Command {
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", source, "-o", program]);
    compiler
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

pub fn by_the_clock(command: &mut Command) -> f64 {
    let start = Instant::now();
    succeed(command);
    start.elapsed().as_secs_f64()
}

/// The median of several rounds, and their range.
pub fn summary(round: impl FnMut() -> f64) -> String {
    let mut all = Vec::from_iter(std::iter::repeat_with(round).take(ROUNDS));
    all.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", all[ROUNDS / 2], all[0], all[ROUNDS - 1])
}
