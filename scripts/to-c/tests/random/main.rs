//! Random programs must print the same natively, as 32-bit C and as 64-bit C.
//!
//! `SEEDS=0..200` tries other seeds than the usual few.

#[path = "../common/mod.rs"]
mod common;
#[path = "../exporting/mod.rs"]
mod exporting;
mod expressions;
mod programs;

use common::{BUILDS, compile_c, run};
use exporting::{ROUTES, c_file, native, request};
use judge_to_c::Request;
use std::{env, fs, ops::Range, path::Path};

fn seeds() -> Range<u64> {
    let text = env::var("SEEDS").unwrap_or("0..4".into());
    let parse = |(from, to): (&str, &str)| Some(from.parse().ok()?..to.parse().ok()?);
    text.split_once("..").and_then(parse).expect("SEEDS must look like 0..200")
}

#[test]
#[ignore = "slow, and needs rust-src and gcc for 32 bits"]
fn random_programs_print_the_same_as_c() {
    for seed in seeds() {
        // It stays if the test fails.
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("random-{seed}"));
        fs::create_dir_all(&folder).unwrap();
        let rust = programs::program(seed);
        let expected = run(&native(&rust, &folder), b"");
        assert!(expected.status.success() && !expected.stdout.is_empty(), "{}", folder.display());

        // rustc writes other code when it aims at size.
        let size_goal = if seed % 4 == 3 { 0 } else { usize::MAX };
        let c = c_file(&Request { size_goal, ..request(&rust) }, ROUTES[0]);
        for build in &BUILDS[..2] {
            let output = run(&compile_c(&c, build, &folder), b"");
            assert!(
                output == expected,
                "seed {seed} differs under {build}: see {}",
                folder.display()
            );
        }
        fs::remove_dir_all(folder).unwrap();
        println!("seed {seed} agrees");
    }
}
