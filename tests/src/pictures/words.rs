//! Each picture says its whole task, and a Chinese one says it in Chinese.

use super::{Drawn, drawn, pair};
use crate::support::{Tests, inputs, lessons, read};
use serde_json::Value;
use std::collections::BTreeSet;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(lessons(), a_sample_has_its_task_and_the_statements_numbers_for_rows)
        .slow(a_picture_says_what_decides_its_answer)
}

fn latin_words(text: &str) -> BTreeSet<&str> {
    text.split(|it: char| !it.is_ascii_alphabetic()).filter(|word| word.len() > 2).collect()
}

/// The text between the tags of a page or an SVG, without its scripts and styles.
fn text_of(markup: &str) -> String {
    let before_scripts = markup.split("<script").next().unwrap();
    let parts = before_scripts.split('<').filter(|part| !part.starts_with("style"));
    Vec::from_iter(parts.filter_map(|part| Some(part.split_once('>')?.1))).join(" ")
}

/// The texts of a model that the player shows.
fn texts_in(value: &Value) -> String {
    let is_shown = |key: &str| !["steps", "look", "path", "characters"].contains(&key);
    match value {
        Value::String(text) => format!("{text} "),
        Value::Array(items) => items.iter().map(texts_in).collect(),
        Value::Object(fields) => {
            fields.iter().filter(|it| is_shown(it.0)).map(|it| texts_in(it.1)).collect()
        }
        _ => String::new(),
    }
}

/// A word is English if the English statement or the manual has it outside their code, and the
/// Chinese statement lacks it.
pub fn assert_has_no_english(slug: &str, drawn: &Drawn) {
    let english = read(&format!("problems/{slug}/README.md")) + &read("docs/pictures.md");
    let prose = english.split('`').step_by(2).flat_map(|it| it.split([' ', '\n', '.', ',']));
    let english = BTreeSet::from_iter(prose);
    let chinese = read(&format!("problems/{slug}/README.zh-CN.md"));
    let allowed = format!("{chinese} JavaScript mine dist/{slug}.html svg");
    let english = &english - &latin_words(&allowed);
    let shown = [text_of(&drawn.page), text_of(&drawn.svg), texts_in(&drawn.model())].join(" ");
    let shown = shown + &drawn.terminal;
    assert_eq!(&latin_words(&shown) & &english, BTreeSet::new(), "{}", drawn.terminal);
    assert!(drawn.page.contains(r#"<html lang="zh-CN">"#));
}

fn a_sample_has_its_task_and_the_statements_numbers_for_rows(slug: &str) {
    let drawn = drawn(slug, &inputs(slug)[0], 1);
    let (model, statement) = (drawn.model(), read(&format!("problems/{slug}/README.md")));
    assert!(model["goal"].is_string() && model["notes"] != "", "show.rs needs a goal and a note");
    let is_chinese = |letter| ('\u{3000}'..='\u{9fff}').contains(&letter);
    assert!(!drawn.page.contains(is_chinese) && !drawn.terminal.contains(is_chinese));

    // Where a ring of outside is row 0, the input's first row is 1.
    let map = model["map"]["characters"].as_str().unwrap();
    let counts_from_zero = model["map"]["origin"] == 0 && map.starts_with(|it| it != ' ');
    let may = statement.contains("(0, 0)") || statement.contains("from 0");
    assert!(may || !counts_from_zero, "show.rs needs `counting_from_one`");
}

fn a_picture_says_what_decides_its_answer() {
    let tie = pair("uva-1599", "colour-tie-keeps-both-rooms");
    for (slug, input, phrases) in [
        ("uva-1599", &*tie, &["dictionary order", "least colours are 1 2", "Rooms 2, 3 tie"][..]),
        ("uva-11234", "1\nxyPzwIM\n", &["expression xyPzwIM", "in the order MPIxyzw"]),
        ("poj-3414", "3 5 4\n", &["FILL(i) fills", "DROP(i) empties", "POUR(i,j) pours"]),
        ("poj-1077", "1 2 3 4 5 6 7 x 8\n", &["up (u), down (d)", "It is the given board"]),
        (
            "cses-1667",
            "6 4\n1 2\n2 3\n4 5\n5 6\n",
            &["6 5 4 (not reached)", "never reached computer 6"],
        ),
        ("elevator", "3 1 3\n1 0 1\n", &["floor 3 ±1 (not reached)"]),
        ("poj-1324", &pair("poj-1324", "whole-body-matters"), &["[1/7]"]),
    ] {
        let drawn = drawn(slug, input, 1);
        let said = drawn.terminal.clone() + &texts_in(&drawn.model()["narration"]);
        let said = Vec::from_iter(said.split_whitespace()).join(" ");
        for phrase in phrases {
            assert!(said.contains(phrase), "{slug} does not say {phrase:?}: {said}");
        }
    }
}
