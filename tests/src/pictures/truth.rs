//! What each problem's picture says agrees with its solution, and with an independent search.

use super::{drawn, layers};
use crate::support::{Tests, generate, inputs, lessons, solve};
use serde_json::Value;
use std::collections::HashSet;

const GENERATED: usize = 6;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(
            lessons(),
            every_picture_has_the_solutions_answer_and_the_layers_of_an_independent_search,
        )
        .slow(a_large_search_is_as_true_as_a_small_one)
}

/// The model that a page draws.
fn model_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn texts(value: &Value) -> Vec<&str> {
    list(value).iter().map(|text| text.as_str().unwrap()).collect()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Whether the drawn route is the one that the answer tells of.
fn route_agrees(slug: &str, model: &Value, answer: &[&str]) -> bool {
    let (route, moves) = (list(&model["route"]), texts(&model["routeMoves"]));
    let states = || route.iter().map(|state| &model["states"][number(state)]);
    let numbers =
        |text: &str| -> Vec<usize> { text.split_whitespace().flat_map(str::parse).collect() };
    let (first, steps) = (numbers(answer[0]).first().copied(), route.len().checked_sub(1));
    match slug {
        "atcoder-abc176-d" => {
            steps.map(|_| moves.iter().filter(|&&it| it == "warp").count()) == first
        }
        "cses-1193" if steps.is_some() => answer.get(2) == Some(&&*moves.concat()),
        "cses-1667" if steps.is_some() => {
            states().map(|it| texts(&it[1])[0]).eq(answer[1].split(' '))
        }
        "distance-map" => {
            let goal = model["map"]["characters"].as_str().unwrap().find('@');
            steps == goal.and_then(|at| answer.join(" ").split_whitespace().nth(at)?.parse().ok())
        }
        "hdu-1241" | "uva-11234" => steps.is_none(),
        "hdu-1429" if model["ending"].as_str().unwrap().contains("too late") => first.is_none(),
        "knight-table" => steps == numbers(&answer.join(" ")).into_iter().max(),
        "poj-1077" => answer[0] == steps.map_or("unsolvable".into(), |_| moves.concat()),
        "poj-3414" => steps == first && moves == answer[1..],
        "poj-3984" => {
            let cells = states().map(|state| number(&state[0][0]));
            cells.map(|cell| format!("({}, {})", cell / 5, cell % 5)).eq(answer.iter().copied())
        }
        "uva-1599" => steps == first && moves.join(" ") == answer[1],
        // The first number is the fewest steps. A word or -1 means that there is no route.
        _ => steps == first,
    }
}

/// `choice` picks one of the input's cases.
fn check(slug: &str, input: &str, choice: usize) {
    let cases = layers::sizes(slug, input);
    let index = choice % cases.len();
    let (terminal, page) = drawn(slug, input, index + 1);
    let (model, about) = (model_of(&page), format!("{slug}, case {} of\n{input}", index + 1));

    let output = solve(slug, input).stdout;
    let lines: Vec<&str> = output.lines().collect();
    // A blank line between the answers is part of none.
    let (each, with_blank) = (lines.len() / cases.len(), lines.len().div_ceil(cases.len()));
    let answer = &lines[index * with_blank..][..each];
    assert_eq!(texts(&model["answer"]), answer, "{about}");
    assert!(route_agrees(slug, &model, answer), "the route in {about}");
    let ending = model["ending"].as_str().unwrap();
    assert!(terminal.contains(ending), "the terminal's ending in {about}");

    let last = list(list(&model["steps"]).last().unwrap());
    let joined = list(&model["joins"])[..number(&last[3])].iter().map(|join| number(&join[0]));
    let is_queue_empty =
        last[0] != "layer" && joined.collect::<HashSet<_>>().len() == number(&last[2]);
    assert!(
        is_queue_empty || !list(&model["route"]).is_empty(),
        "no route, but a queue in {about}"
    );

    let mut sizes: Vec<usize> = list(&model["tally"]["sizes"]).iter().map(number).collect();
    // A flood fill of one region is a search like any other, which has layers.
    if slug == "hdu-1241" && model["tally"]["unit"] == "layer" {
        sizes = Vec::from_iter(sizes.into_iter().reduce(|a, b| a + b));
    }
    if let (Some(size), Some(&whole)) = (sizes.last_mut(), cases[index].last())
        && model["tally"]["isUnfinished"] == true
    {
        *size = whole.max(*size);
    }
    assert_eq!(sizes, cases[index], "{about}");
}

fn every_picture_has_the_solutions_answer_and_the_layers_of_an_independent_search(slug: &str) {
    let generated = (1..=GENERATED).map(|seed| {
        let size = 70 * seed / GENERATED;
        generate(slug, &[&seed.to_string(), &size.to_string(), "any"])
    });
    for (choice, input) in inputs(slug).into_iter().chain(generated).enumerate() {
        check(slug, &input, choice);
    }
}

fn a_large_search_is_as_true_as_a_small_one() {
    let pocket = |row: usize, col: usize| if row % 4 < 3 && col % 4 < 3 { '@' } else { '*' };
    let map = |side, cell: &dyn Fn(usize, usize) -> char| -> String {
        (0..side).flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n'])).collect()
    };
    let islands = map(410, &|row, col| if pocket(row, col) == '@' { '.' } else { '#' });
    for (slug, input) in [
        ("poj-1077", "4 1 2 7 5 3 8 x 6\n".into()),
        ("poj-3278", "5 300\n".into()),
        ("poj-3278", "5 30000\n".into()),
        ("knight-table", "230 230 1 1\n".into()),
        ("poj-1324", "8 8 6\n8 8\n8 7\n8 6\n8 5\n8 4\n8 3\n2\n1 2\n2 1\n".into()),
        ("hdu-1241", format!("100 100\n{}", map(100, &pocket))),
        ("hdu-1241", format!("310 310\n{}", map(310, &pocket))),
        ("atcoder-abc176-d", format!("410 410\n1 1\n21 21\n{islands}")),
    ] {
        check(slug, &input, 0);
    }
}
