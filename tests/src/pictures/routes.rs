//! Each problem's drawn route agrees with its solution's answer.

use super::browser::Browser;
use crate::support::{built, has, inputs, judge, root, run, slugs, solve, succeed};
use std::collections::HashMap;
use std::fs;
use std::process::Command;

/// A route, as the player or a description has it.
#[derive(Debug, PartialEq)]
struct Route {
    /// Each state's place as `(row, column)`, or else its label.
    states: Vec<String>,
    moves: Vec<String>,
    /// What is said in place of the route's length.
    result: Option<String>,
}

/// Every problem that lists its helpers, as the shipped ones do, has to draw.
fn drawing_problems() -> impl Iterator<Item = &'static str> {
    slugs().filter(|slug| {
        let manifest = fs::read_to_string(root().join("problems").join(slug).join("Cargo.toml"));
        let lists_helpers = manifest.unwrap().contains("[[example]]");
        assert!(!lists_helpers || has(slug, "show.rs"), "{slug} has no show.rs");
        lists_helpers
    })
}

fn described(description: &str) -> Route {
    let lines = |keyword: &'static str| {
        description.lines().filter_map(move |line| line.strip_prefix(keyword)?.strip_prefix(' '))
    };
    let split = |line| str::split_once(line, ' ').unwrap();
    let (cells, labels): (HashMap<_, _>, HashMap<_, _>) =
        (lines("state").map(split).collect(), lines("label").map(split).collect());
    let state = |name| match cells[name].split_whitespace().next() {
        Some(head) => format!("({})", head.replace(',', ", ")),
        None => labels[name].to_string(),
    };
    Route {
        states: lines("route").flat_map(str::split_whitespace).map(state).collect(),
        moves: lines("by").map(String::from).collect(),
        result: lines("result").next().map(String::from),
    }
}

/// Whether the route is what the answer to the input's first case says.
fn agrees(slug: &str, route: &Route, input: &str, answer: &str) -> bool {
    let lines: Vec<_> = answer.lines().collect();
    let numbers = |line: &str| -> Vec<usize> {
        line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
    };
    let (first, steps) = (numbers(lines[0]).first().copied(), route.states.len().checked_sub(1));
    let result = route.result.as_deref().unwrap_or_default();
    match slug {
        "atcoder-abc176-d" => {
            steps.map(|_| route.moves.iter().filter(|name| *name == "warp").count()) == first
        }
        "cses-1193" if steps.is_some() => lines.get(2) == Some(&&*route.moves.concat()),
        "cses-1667" if steps.is_some() => lines.get(1) == Some(&&*route.states.join(" ")),
        "distance-map" => {
            let goal = input.split_whitespace().flat_map(str::chars).position(|cell| cell == '@');
            steps == goal.and_then(|goal| answer.split_whitespace().nth(goal)?.parse().ok())
        }
        "hdu-1241" => lines.iter().any(|line| numbers(line) == numbers(result)),
        "uva-11234" => steps.is_none(),
        "hdu-1429" if result.starts_with("too late") => first.is_none(),
        "knight-table" => steps == numbers(answer).into_iter().max(),
        "poj-1077" => lines[0] == steps.map_or("unsolvable".into(), |_| route.moves.concat()),
        "poj-3414" => steps == first && route.moves == lines[1..],
        "poj-3984" => route.states == lines,
        "uva-1599" => steps == first && route.moves.join(" ") == lines[1],
        // The first number is the fewest steps. A word or -1 means that there is no route.
        _ => steps == first,
    }
}

#[test]
#[ignore = "compiles programs"]
fn on_every_pair_the_described_route_agrees_with_the_answer() {
    for slug in drawing_problems() {
        for input in inputs(slug) {
            let show = run(&mut Command::new(built(&format!("examples/{slug}-show"))), &input);
            assert_eq!(show.status, Some(0), "{slug}:\n{input}{}", show.stderr);
            let (route, answer) = (described(&show.stdout), solve(slug, &input).stdout);
            assert!(agrees(slug, &route, &input, &answer), "{slug}:\n{input}{answer}{route:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_problems_player_ends_on_the_route_that_the_answer_gives() {
    let mut browser = Browser::start();
    browser.resize(1280, 720);
    for slug in drawing_problems() {
        succeed(&mut judge(&["show", slug, "--case=sample-1"]));
        browser.open(&root().join(format!("dist/{slug}.html")));
        // Every step is drawn once, so that none can throw unseen.
        browser.evaluate(
            "for (let step = 0; step < Number(slider.max); step++) \
             document.getElementById('forward').click()",
        );
        let has_route = browser.text("#list-title") == "The route";
        let moves = browser.texts("#list small");
        let status = browser.text("#status");
        let route = Route {
            states: if has_route { browser.texts("#list .chip") } else { Vec::new() },
            moves: moves.iter().map(|name| name.trim_end_matches([' ', '→']).into()).collect(),
            result: status.split_once("Result: ").map(|(_, it)| it.trim_end_matches('.').into()),
        };
        let input = &inputs(slug)[0];
        let answer = solve(slug, input).stdout;
        assert!(agrees(slug, &route, input, &answer), "{slug}:\n{answer}{route:?}");
        if browser.texts("#stage .cards").is_empty() {
            assert_eq!(browser.texts("#stage .route").len(), moves.len(), "{slug}'s lines");
        }
        assert_eq!(browser.complaints(), [""; 0], "{slug}");
    }
}
