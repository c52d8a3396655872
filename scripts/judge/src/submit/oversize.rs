//! What to say of a file that is longer than its judge takes.

use crate::common::text;
use crate::problem::judges::Judge;
use itertools::Itertools;
use judge_bundle::Share;

pub const ASK_FOR_32_BITS: &str = "If the program keeps only indexes and counts in `usize`, you may \
    ask for 32 bits:\n`judge bundle --usize-bits 32`, or `usize-bits = 32` in a problem's manifest.";

/// Lines to follow the complaint about a Rust file.
pub fn on_rust(shares: &[Share], judge: &Judge) -> String {
    let shown = shares.iter().take(4).filter(|share| share.bytes >= 1000);
    let mut shown = shown.map(|Share { name, bytes, .. }| {
        format!("{} {} kB", name.as_deref().unwrap_or("your own code"), text::grouped(bytes / 1000))
    });
    let is_mostly_own = shares.first().is_some_and(|largest| largest.name.is_none());
    let on_own = "\nYour own code is kept whole. Of a library that Cargo.toml lists, only what is used goes in.";
    let shares = Some(shown.join(", ")).filter(|shares| !shares.is_empty());
    let lines = [
        shares.map(|shares| format!("\nWhat takes the space, each library with the crates that it needs: {shares}.")),
        is_mostly_own.then(|| on_own.into()),
        judge.taking_c().map(|_| {
            format!(
                "\n{} also takes C, and a C file holds only the code that runs: add IN=c or --in c.",
                judge.name
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}
