//! `judge show` as a command: which case it draws, what it refuses, and a user's own `show.rs`.

use super::{drawn, on_input};
use crate::support::{Checkout, Tests, inputs, judge, lock, root, succeed, tool};
use std::fs;
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default()
        .slow(nth_draws_that_case_and_a_case_that_is_missing_is_refused)
        .slow(the_text_wraps_to_the_terminals_width)
        .slow(show_refuses_what_run_refuses_in_the_same_words)
        .slow(a_show_that_includes_its_solution_draws_even_while_the_solution_crashes)
}

fn nth_draws_that_case_and_a_case_that_is_missing_is_refused() {
    let drawn = drawn("hdu-1072", &inputs("hdu-1072")[0], 3).terminal;
    assert!(drawn.contains("mine, case 3 of 3)") && drawn.contains("route of 13 steps"), "{drawn}");
    for (slug, input, nth, words) in [
        ("elevator", "1 1 1\n0\n2 1 2\n1 1\n0\n", "3", "no case 3: mine has 2 cases"),
        ("hdu-1072", "0\n", "1", "mine has no case"),
        ("poj-3414", "3 5 4\n", "2", "no case 2"),
    ] {
        let (refused, _) = on_input("en", &["show", "--nth", nth], slug, input);
        assert!(refused.status == Some(2) && refused.stderr.contains(words), "{refused:?}");
    }
}

fn the_text_wraps_to_the_terminals_width() {
    let script = "stty rows 24 cols 44; NO_COLOR=1 LANGUAGE=en \"$0\" show poj-3984";
    let in_terminal = "import pty, sys; pty.spawn(['sh', '-c'] + sys.argv[1:])";
    let _lock = lock("picture-of-poj-3984");
    let mut python = Command::new("python3");
    python.current_dir(&Checkout::shared().root).env_remove("CARGO_TARGET_DIR");
    let drawn = succeed(python.args(["-c", in_terminal, script]).arg(tool()));
    let picture = drawn.split_once("Maze Path").unwrap().1.split_once("Answer:").unwrap().0;
    let widest = picture.lines().map(str::len).max().unwrap();
    assert!((40..=44).contains(&widest), "{drawn}");
}

fn show_refuses_what_run_refuses_in_the_same_words() {
    for (slug, input) in [
        ("hdu-1072", "3 3\n2 1 1\n1 1 0\n1 1 3\n"),
        ("uva-1599", "3 1\n1 2 5\n"),
        ("cses-1193", "1 3\nAxB\n"),
        ("poj-3278", "5 17\n5 seventeen\n"),
    ] {
        let [ran, shown] = ["run", "show"].map(|command| on_input("en", &[command], slug, input).0);
        let words = ran.stderr.lines().last().unwrap();
        assert!(ran.status == Some(2) && words.contains("expected"), "{slug}: {ran:?}");
        assert_eq!((shown.status, &*shown.stdout), (Some(2), ""), "{slug}");
        assert_eq!(shown.stderr.lines().last(), Some(&*format!("error: {words}")));
    }
}

const SOLUTION: &str = r##"
use bfs_kit::{Grid, Input};

pub fn parse(input: &mut Input) -> (Grid<u8>, usize, usize) {
    let maze = input.grid(Grid::new(2, 3, b'#'), b"#.SG");
    let (start, goal) = (input.single("start", &maze, b'S'), input.single("goal", &maze, b'G'));
    (maze, start, goal)
}

fn main() {
    parse(&mut Input::stdin());
    todo!("the search");
}
"##;

const SHOW: &str = r#"
#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use bfs_kit::{directions::FOUR, Input};
use judge_aids::Scene;

fn main() {
    let (maze, start, goal) = solution::parse(&mut Input::stdin());
    Scene::maze(&maze, b'#', FOUR, start, Some(goal)).note("Only in English.").print();
}
"#;

fn a_show_that_includes_its_solution_draws_even_while_the_solution_crashes() {
    let folder = tempfile::tempdir().unwrap();
    let (kit, aids) = (root().join("bfs-kit"), root().join("scripts/aids"));
    let manifest = format!(
        "[package]\nname = 'mine'\nedition = '2021'\n[package.metadata.judge]\ntitle = 'Mine'\n\
         [dependencies]\nbfs-kit.path = {kit:?}\n[dev-dependencies]\njudge-aids.path = {aids:?}\n\
         [[example]]\nname = 'mine-show'\npath = 'show.rs'\n"
    );
    for (name, text) in [
        ("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*']\n"),
        ("Cargo.lock", &fs::read_to_string(root().join("Cargo.lock")).unwrap()),
        ("problems/mine/Cargo.toml", &manifest),
        ("problems/mine/src/main.rs", SOLUTION),
        ("problems/mine/show.rs", SHOW),
        ("judge-data/mine/sample-1.in", "S#G\n...\n"),
        ("judge-data/mine/sample-1.out", "4\n"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let drawn = succeed(judge(&["show", "mine"]).current_dir(&folder));
    assert!(drawn.contains("route of 4 steps"), "{drawn}");
    let drawn = succeed(judge(&["show", "mine"]).current_dir(&folder).env("LANGUAGE", "zh"));
    assert!(drawn.contains("路径共 4 步") && drawn.contains("Only in English."), "{drawn}");
}
