//! How the C file's heap and recursion compare with native ones, and how the time grows with the
//! work. Every figure is a ratio of CPU times: the median of rounds in which the runs take turns.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/exporting/mod.rs"]
mod exporting;

use common::{BUILDS, compile_c, run};
use exporting::{ROUTES, c_file, native, request};
use judge_to_c::Request;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use std::path::Path;

const ROUNDS: usize = 9;

/// Each workload's name and its larger size. The smaller makes a tenth of the allocations.
const WORKLOADS: [(&str, u32); 5] = [
    ("lists", 40_000),
    ("tables", 30_000),
    ("holes", 40_000),
    ("tree", 500_000),
    ("set", 2_000_000),
];

fn microseconds_of_children() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64
}

/// A program and its input.
type Run<'a> = (&'a Path, &'a str);

fn ratio(over: Run, under: Run) -> f64 {
    let time = |(program, input): Run| {
        let before = microseconds_of_children();
        assert!(run(program, input.as_bytes()).status.success(), "{input}");
        microseconds_of_children() - before
    };
    let mut ratios = [(); ROUNDS].map(|()| time(over) / time(under));
    ratios.sort_by(f64::total_cmp);
    ratios[ROUNDS / 2]
}

fn main() {
    let rust = include_str!("../corpus/workloads.rs");
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let native = &native(rust, folders[0].path());
    let c = c_file(&Request { memory_limit_mb: 128, ..request(rust) }, ROUTES[0]);
    let [c64, c32] = &[0, 1].map(|index| compile_c(&c, BUILDS[index], folders[index].path()));
    let against_native = |input: &str| {
        let [c64, c32] = [c64, c32].map(|c| {
            assert_eq!(run(c, input.as_bytes()), run(native, input.as_bytes()));
            ratio((c, input), (native, input))
        });
        print!("| {input} | {c64:.2} | {c32:.2} |");
    };

    println!(
        "| Workload | 64-bit C / native | 32-bit C / native | Ten times the work: C | Native |"
    );
    for (name, size) in WORKLOADS {
        let [large, small] = &[size, size / 10].map(|size| format!("{name} {size}"));
        against_native(large);
        let [in_c, natively] =
            [c64, native].map(|program| ratio((program, large), (program, small)));
        println!(" {in_c:.1} | {natively:.1} |");
    }
    against_native("queens 13");
    println!(" | |");
}
