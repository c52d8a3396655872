//! The two waits of a contest, each beside the same work without the tool.
//!
//! `cargo bench -p judge` measures the tool as it is installed, and with `--profile dev` as a
//! checkout runs it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;
const INPUTS: usize = 1000;

const SUM: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    int count;
    cin >> count;
    queue<long long> numbers;
    for (long long number; count-- && cin >> number;) numbers.push(number);
    long long sum = 0;
    for (; !numbers.empty(); numbers.pop()) sum += numbers.front();
    cout << sum << "\n";
}
"#;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    for (name, text) in [("a.cpp", SUM), ("a.in", "2\n1 2\n"), ("a.out", "3\n")] {
        fs::write(name, text).unwrap();
    }
    saving();
    stressing();
}

fn saving() {
    let mut saves = 0;
    let mut against_plain = || {
        saves += 1;
        fs::write("a.cpp", format!("{SUM}int save = {saves};\n")).unwrap();
        let plain = by_the_clock(&mut compiler("a.cpp", "plain"));
        by_the_clock(&mut judge("test a.cpp")) / plain
    };
    println!("from a save to its verdict, over `g++ -O2`");
    println!("  the first save  {:.2}", against_plain());
    while !has_precompiled_header() {
        std::thread::sleep(Duration::from_millis(100));
    }
    println!("  later saves     {}", summary(against_plain));
}

fn has_precompiled_header() -> bool {
    let builds = Path::new("cache/bfs-judge/headers").read_dir().into_iter().flatten().flatten();
    builds.map(|build| build.path()).any(|build| build.extension().is_none())
}

fn stressing() {
    fs::write("generate.cpp", include_str!("../assets/generate.cpp")).unwrap();
    for (source, program) in [("generate.cpp", "generate"), ("a.cpp", "sum")] {
        succeed(&mut compiler(source, program));
    }
    let alone = || {
        for seed in 0..INPUTS {
            let arguments = [seed.to_string(), (1 + seed % 100).to_string()];
            let input = File::create("input").unwrap();
            succeed(Command::new("./generate").args(arguments).stdout(input));
            for _ in ["the reference", "the solution"] {
                let (input, output) = (File::open("input"), File::create("output"));
                succeed(Command::new("./sum").stdin(input.unwrap()).stdout(output.unwrap()));
            }
        }
    };
    let call = format!("stress a.cpp --vs=sum --ref=sum --gen=generate --count={INPUTS}");
    let share = || 1.0 - cpu_of_children(alone) / cpu_of_children(|| succeed(&mut judge(&call)));
    println!("the tool's share of the CPU time of a stress run\n  {}", summary(share));
}

fn compiler(source: &str, program: &str) -> Command {
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", source, "-o", program]);
    compiler
}

fn judge(arguments: &str) -> Command {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_judge"));
    tool.args(arguments.split(' ')).env("XDG_CACHE_HOME", "cache").stdout(Stdio::null());
    tool
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn by_the_clock(command: &mut Command) -> f64 {
    let start = Instant::now();
    succeed(command);
    start.elapsed().as_secs_f64()
}

/// That of the processes that the work starts, and of theirs, but not its own.
fn cpu_of_children(work: impl Fn()) -> f64 {
    let so_far = || {
        // SAFETY: all zeros is a valid rusage, and the pointer is to a local.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
            usage
        };
        let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
        seconds(usage.ru_utime) + seconds(usage.ru_stime)
    };
    let before = so_far();
    work();
    so_far() - before
}

/// The median of several rounds, and their range.
fn summary(round: impl FnMut() -> f64) -> String {
    let mut all = Vec::from_iter(std::iter::repeat_with(round).take(ROUNDS));
    all.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", all[ROUNDS / 2], all[0], all[ROUNDS - 1])
}
