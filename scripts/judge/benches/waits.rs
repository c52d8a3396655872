//! Two waits of a contest, and how much of each is the tool's.
//!
//! `cargo bench -p judge --bench waits` measures the tool as it is installed, and with `--profile dev` as a
//! checkout runs it.

mod timing;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use timing::{by_the_clock, compiler, cpu_of_children, succeed, summary};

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
    let first = summary(|| {
        let _ = fs::remove_dir_all("cache");
        let ratio = against_plain();
        while !has_precompiled_header() {
            std::thread::sleep(Duration::from_millis(100));
        }
        ratio
    });
    println!("  the first save  {first}");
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
    let call = format!("stress a.cpp --vs=sum --ref=sum --gen=generate --count={INPUTS}");
    let share = || {
        let before = cpu_of_children("self").expect("this needs Linux");
        let programs = cpu_of_programs(judge(&call).spawn().unwrap());
        1.0 - programs / (cpu_of_children("self").unwrap() - before)
    };
    println!("the tool's share of the CPU time of a stress run\n  {}", summary(share));
}

/// The tool's own children start the programs. What these use after the last look counts as the tool's.
fn cpu_of_programs(mut tool: Child) -> f64 {
    let mut by_child = HashMap::new();
    while tool.try_wait().unwrap().is_none() {
        for thread in fs::read_dir(format!("/proc/{}/task", tool.id())).unwrap().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            let times =
                children.split_whitespace().map(|it| Some((it.to_string(), cpu_of_children(it)?)));
            by_child.extend(times.flatten());
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(tool.wait().unwrap().success());
    by_child.values().sum()
}

fn judge(arguments: &str) -> Command {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_judge"));
    tool.args(arguments.split(' ')).env("XDG_CACHE_HOME", "cache").stdout(Stdio::null());
    tool
}
