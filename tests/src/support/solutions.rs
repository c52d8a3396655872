//! Runs the problems' solutions and generators directly, without the tool.

use super::{Outcome, built, has, limited, run, succeed};
use std::path::PathBuf;
use std::process::Command;

/// A problem's `main.rs`, and its `fast.rs` if it has one.
pub fn solutions(slug: &str) -> Vec<PathBuf> {
    let fast = has(slug, "fast.rs").then(|| built(&format!("examples/{slug}-fast")));
    [built(slug)].into_iter().chain(fast).collect()
}

/// What each of a problem's solutions does, which must be the same.
#[track_caller]
pub fn solve(slug: &str, input: impl AsRef<[u8]>) -> Outcome {
    solve_under(&[], slug, input)
}

/// As [`solve`], under [`limited`].
#[track_caller]
pub fn solve_under(limits: &[&str], slug: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut outcomes = solutions(slug).into_iter().map(|it| run(&mut limited(it, limits), &input));
    // A refusal may be worded in another way, but not be of another line.
    let gist = |it: &Outcome| {
        (it.status, it.stdout.clone(), it.stderr.split(':').next().map(String::from))
    };
    let lesson = outcomes.next().unwrap();
    for fast in outcomes {
        let beginning = input.as_ref()[..input.as_ref().len().min(500)].escape_ascii();
        assert!(
            gist(&fast) == gist(&lesson),
            "{slug}'s fast.rs differs on \"{beginning}\": {}",
            fast.stderr
        );
    }
    lesson
}

pub fn generate(slug: &str, arguments: &[&str]) -> String {
    succeed(Command::new(built(&format!("examples/{slug}-generate"))).args(arguments))
}
