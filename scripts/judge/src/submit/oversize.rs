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
    let mut shown = shown.map(|it| format!("{} {} kB", it.name, text::grouped(it.bytes / 1000)));
    let shares = Some(shown.join(", ")).filter(|shares| !shares.is_empty());
    let lines = [
        shares.map(|shares| format!("\nWhat takes the space, each with the crates that it needs: {shares}.")),
        judge.taking_c().map(|_| {
            format!(
                "\n{} also takes C, and a C file holds only the code that runs: add IN=c or --in c.",
                judge.name
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}
