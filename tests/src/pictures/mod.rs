//! The pictures tell the truth, the player works, and the notebook can be printed and typed from.

mod browser;
mod layers;
mod notebook;
mod player;
mod screens;
mod showing;
mod truth;

use crate::support::{Checkout, Outcome, Tests, judge, lock, run};
use std::fs;

pub fn tests() -> Tests {
    Tests::default()
        .and(notebook::tests())
        .and(player::tests())
        .and(screens::tests())
        .and(showing::tests())
        .and(truth::tests())
}

/// What the tool does with this input, given as a file, and the problem's page after that.
fn on_input(command: &str, slug: &str, flags: &[&str], input: &str) -> (Outcome, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.in");
    fs::write(&file, input).unwrap();
    let mut call = judge(&[command, slug]);
    // Tests that draw the same problem would write the same files.
    let _lock = lock(&format!("picture-of-{slug}"));
    let outcome = run(call.args(flags).arg("--case").arg(file), "");
    (
        outcome,
        fs::read_to_string(Checkout::shared().root.join(format!("dist/{slug}.html")))
            .unwrap_or_default(),
    )
}

/// The terminal's text and the page, for an input that can be drawn.
#[track_caller]
fn drawn(slug: &str, input: &str, nth: usize) -> (String, String) {
    let (outcome, page) = on_input("show", slug, &[&format!("--nth={nth}")], input);
    assert_eq!(outcome.status, Some(0), "{slug}:\n{input}{}", outcome.stderr);
    (outcome.stdout, page)
}
