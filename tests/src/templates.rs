//! A template becomes a real problem's solution by edits at its marked lines alone.

use crate::support::{Tests, judge, loose_folder, root, succeed};
use std::fs;

pub fn tests() -> Tests {
    Tests::default()
        .slow(zero_one_becomes_the_wizard)
        .slow(packed_state_becomes_the_victory_escape)
        .quick(the_search_itself_is_not_marked)
        .slow(each_header_names_a_file_of_the_collection)
}

fn template(name: &str) -> String {
    fs::read_to_string(root().join("bfs-kit/templates").join(name).with_extension("rs")).unwrap()
}

/// A mark covers the lines after it, up to a blank line or the end of its block.
fn is_marked(text: &str, at: usize) -> bool {
    let Some(mark) = text[..at].rfind("// EDIT:") else { return false };
    let depth = mark - text[..mark].rfind('\n').unwrap() - 1;
    let is_inside = |line: &str| !line.is_empty() && line.len() - line.trim_start().len() >= depth;
    let end_of_line = at + text[at..].find('\n').unwrap();
    text[mark..end_of_line].lines().skip(1).all(is_inside)
}

#[track_caller]
fn adapts(name: &str, slug: &str, edits: &[(&str, &str)]) {
    let mut text = template(name);
    for (old, new) in edits {
        assert_eq!(text.matches(old).count(), 1, "{name} no longer has {old:?} once");
        assert!(!old.contains('\n') && is_marked(&text, text.find(old).unwrap()), "{old:?}");
        text = text.replace(old, new);
    }
    let folder = loose_folder();
    let adapted = folder.path().join(slug).with_extension("rs");
    fs::write(&adapted, text).unwrap();

    let saved = tempfile::tempdir().unwrap();
    succeed(judge(&["test", slug, "--vs"]).arg(&adapted));
    let mut stress = judge(&["stress", slug, "--seed=1", "--count=100", "--vs"]);
    succeed(stress.arg(adapted).arg("--save-in").arg(saved.path()));
}

fn zero_one_becomes_the_wizard() {
    let edits = [
        ("let grid", "let ends = [(); 4].map(|()| number(words) - 1); let grid"),
        ("let find = |letter| grid.iter().position(|&c| c == letter).unwrap();", ""),
        ("(find(b'S'), find(b'G'))", "(ends[0] * cols + ends[1], ends[2] * cols + ends[3])"),
        (
            "[(-2, 0, 1), (0, -2, 1), (0, 2, 1), (2, 0, 1)]",
            "(0..25).map(|i| (i / 5 - 2, i % 5 - 2, 1))",
        ),
    ];
    adapts("zero-one", "atcoder-abc176-d", &edits);
}

fn packed_state_becomes_the_victory_escape() {
    let edits = [
        (
            "println!(\"{}\", solve(words));",
            "while words.peek().is_some() { println!(\"{}\", solve(words)); }",
        ),
        ("1 << 6", "1 << 10"),
        ("let grid", "let minutes = number(words) as i32; let grid"),
        ("_steps: i32| grid[cell] == b'*'", "steps: i32| grid[cell] == b'^' && steps < minutes"),
        ("b'#' =>", "b'*' =>"),
        ("b'F'", "b'J'"),
        ("b'f'", "b'j'"),
    ];
    adapts("packed-state", "hdu-1429", &edits);
}

fn the_search_itself_is_not_marked() {
    let text = template("zero-one");
    for line in ["let mut cheapest", "deque.pop_front()", "deque.push_front", "fn solve"] {
        assert!(!is_marked(&text, text.find(line).unwrap()), "{line}");
    }
}

fn each_header_names_a_file_of_the_collection() {
    for line in succeed(&mut judge(&["template"])).lines() {
        let text = template(line.split(' ').next().unwrap());
        let file = text.lines().find_map(|line| line.strip_prefix("//! See: ")).unwrap();
        assert!(root().join(file).is_file(), "{file}");
    }
}
