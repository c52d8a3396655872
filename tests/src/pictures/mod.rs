//! The pictures tell the truth, the player works, and the book and the notebook can be read and printed.

mod book;
mod browser;
mod notebook;
mod player;
mod screens;
mod showing;
mod sight;
mod truth;
mod words;

use crate::support::{Checkout, Outcome, Tests, judge, lock, read, run};
use serde_json::Value;
use std::fs;

pub fn tests() -> Tests {
    Tests::default()
        .and(book::tests())
        .and(notebook::tests())
        .and(player::tests())
        .and(screens::tests())
        .and(showing::tests())
        .and(truth::tests())
        .and(words::tests())
}

/// What the tool does with this input, given as a file, and the problem's page and SVG after that.
fn on_input(language: &str, arguments: &[&str], slug: &str, input: &str) -> (Outcome, [String; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.in");
    fs::write(&file, input).unwrap();
    let mut call = judge(arguments);
    // Tests that draw the same problem would write the same files.
    let _lock = lock(&format!("picture-of-{slug}"));
    let outcome = run(call.env("LANGUAGE", language).args([slug, "--case"]).arg(file), "");
    let path = |kind| Checkout::shared().root.join(format!("dist/{slug}.{kind}"));
    (outcome, ["html", "svg"].map(|kind| fs::read_to_string(path(kind)).unwrap_or_default()))
}

/// One case of an input, in all three forms.
struct Drawn {
    terminal: String,
    page: String,
    svg: String,
}

impl Drawn {
    /// The model that the page draws.
    fn model(&self) -> Value {
        let (_, rest) = self.page.split_once(r#"type="application/json">"#).unwrap();
        serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
    }
}

#[track_caller]
fn drawn_in(language: &str, slug: &str, input: &str, nth: usize) -> Drawn {
    let (outcome, [page, svg]) =
        on_input(language, &["show", &format!("--nth={nth}")], slug, input);
    assert_eq!(outcome.status, Some(0), "{slug}:\n{input}{}", outcome.stderr);
    Drawn { terminal: outcome.stdout, page, svg }
}

#[track_caller]
fn drawn(slug: &str, input: &str, nth: usize) -> Drawn {
    drawn_in("en", slug, input, nth)
}

/// The input of one of a problem's pairs.
fn pair(slug: &str, name: &str) -> String {
    read(&format!("judge-data/{slug}/{name}.in"))
}
