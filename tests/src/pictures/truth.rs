//! What each lesson's picture says agrees with its solution and with itself.
//!
//! No check here knows a problem. A `show.rs` with wrong moves gives another answer than the
//! solution, and layers that its own moves do not give fail the replay.

use super::words::assert_has_no_english;
use super::{Drawn, drawn, drawn_in};
use crate::support::{Tests, generate, inputs, lessons, solve};
use serde_json::Value;
use std::collections::HashMap;
use std::ops::RangeInclusive;

const GENERATED: usize = 6;
/// Of so many inputs the last case is drawn too.
const LAST_CASES: usize = 3;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(lessons(), every_picture_has_the_solutions_answer_and_true_layers)
        .slow(a_large_search_is_as_true_as_a_small_one)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn numbers(value: &Value) -> Vec<usize> {
    list(value).iter().map(number).collect()
}

fn answer_of(model: &Value) -> String {
    list(&model["answer"]).iter().map(|line| format!("{}\n", line.as_str().unwrap())).collect()
}

/// The cost of each layer. There are none unless the queue is a heap.
fn costs(model: &Value) -> Vec<usize> {
    numbers(&model["tally"]["costs"])
}

/// The layers that a move from this one may lead to. It costs 1 or nothing, or in a heap any amount.
fn one_move_from(model: &Value, layer: usize) -> RangeInclusive<usize> {
    layer..=list(&model["tally"]["costs"]).len().checked_sub(1).unwrap_or(layer + 1)
}

/// A node with a count has joined the queue exactly if that count has fallen to 0.
fn check_counts(model: &Value, taken: &[usize], joined: &HashMap<usize, usize>, about: &str) {
    let counts = model["layout"]["counts"].as_array().into_iter().flatten();
    for (state, count) in counts.enumerate().filter(|(_, count)| !count.is_null()) {
        let followed = numbers(&count[1]).iter().filter(|source| taken.contains(source)).count();
        let left = number(&count[0]).checked_sub(followed);
        let is_true = left.is_some_and(|left| (left == 0) == joined.contains_key(&state));
        assert!(is_true, "the count of state {state} in {about}");
    }
}

/// Plays the steps with a queue of its own, and gives each state's distance.
fn replay(model: &Value, about: &str) -> HashMap<usize, usize> {
    let (order, joins) = (numbers(&model["order"]), list(&model["joins"]));
    let (mut distances, mut waiting, mut done) = (HashMap::new(), HashMap::new(), 0);
    for step in list(&model["steps"]) {
        // A search starts at 0.
        let mut allowed = 0..=0;
        if step[0] == "take" {
            let nearest = *waiting.values().min().unwrap();
            let taken = waiting.remove(&order[number(&step[2]) - 1]);
            assert_eq!(taken, Some(nearest), "a state leaves out of turn in {about}");
            allowed = one_move_from(model, nearest);
        }
        for join in &joins[done..number(&step[3])] {
            let (state, distance) = (number(&join[0]), number(&join[1]));
            let before = distances.insert(state, distance);
            assert!(allowed.contains(&distance), "a move skips a layer in {about}");
            assert!(before.is_none_or(|it| distance < it), "a state joins twice in {about}");
            waiting.insert(state, distance);
        }
        done = number(&step[3]);
        check_counts(model, &order[..number(&step[2])], &distances, about);
    }
    let has_route = !list(&model["route"]).is_empty();
    assert!(has_route || waiting.is_empty(), "no route, but a queue in {about}");
    distances
}

fn check_layers(model: &Value, about: &str) {
    let (route, sizes) = (numbers(&model["route"]), numbers(&model["tally"]["sizes"]));
    assert!(costs(model).is_sorted_by(|a, b| a < b), "the costs do not rise in {about}");
    if model["isByState"] == false {
        let is_queue_empty = list(&model["steps"]).last().unwrap()[0] == "empty";
        assert!(is_queue_empty || !route.is_empty(), "no route, but a queue in {about}");
        return;
    }
    let distances = replay(model, about);
    for (state, fields) in list(&model["states"]).iter().enumerate() {
        let drawn = fields[3].as_u64().map(|distance| distance as usize);
        assert_eq!(drawn, distances.get(&state).copied(), "state {state} in {about}");
    }
    if model["tally"]["isOfRegions"] == true {
        assert_eq!(sizes.iter().sum::<usize>(), distances.len(), "the regions in {about}");
    } else {
        let size = |layer| distances.values().filter(|&&it| it == layer).count();
        assert_eq!(sizes, Vec::from_iter((0..sizes.len()).map(size)), "the layers in {about}");
    }
    let mut along = Vec::from_iter(route.iter().map(|state| distances[state]));
    if along.first() > along.last() {
        along.reverse();
    }
    let is_steady = along.windows(2).all(|pair| one_move_from(model, pair[0]).contains(&pair[1]));
    assert!(is_steady && along.first().is_none_or(|&it| it == 0), "the route in {about}");
}

/// The title ends as `case 1 of 3)` or as `共 3 组）`, unless there is only one.
fn count_of_cases(drawn: &Drawn) -> usize {
    let title = drawn.terminal.lines().next().unwrap().rsplit_once("mine").unwrap().1;
    title.rsplit(|it: char| !it.is_ascii_digit()).find_map(|it| it.parse().ok()).unwrap_or(1)
}

/// Draws the first case in Chinese. Gives its model, and how many cases there are.
fn check_first_case(slug: &str, input: &str) -> (Value, usize) {
    let (output, first) = (solve(slug, input).stdout, drawn_in("zh", slug, input, 1));
    let (model, count) = (first.model(), count_of_cases(&first));
    let (answer, about) = (answer_of(&model), format!("{slug}, case 1 of\n{input}"));
    let rest = output.strip_prefix(&answer).filter(|_| !answer.is_empty());
    let is_right = rest.is_some_and(|rest| count > 1 || rest.trim().is_empty());
    assert!(is_right, "{answer} is not the solution's answer to {about}");
    check_layers(&model, &about);
    assert_has_no_english(slug, &first);
    (model, count)
}

fn check_last_case(slug: &str, input: &str, count: usize) {
    let (output, model) = (solve(slug, input).stdout, drawn(slug, input, count).model());
    let (answer, about) = (answer_of(&model), format!("{slug}, case {count} of\n{input}"));
    // A blank line may follow each answer.
    let is_right = ["", "\n"].iter().any(|end| output.ends_with(&format!("\n{answer}{end}")));
    assert!(is_right, "{answer} is not the solution's answer to {about}");
    check_layers(&model, &about);
}

fn every_picture_has_the_solutions_answer_and_true_layers(slug: &str) {
    let generated = (1..=GENERATED).map(|seed| {
        let size = 70 * seed / GENERATED;
        generate(slug, &[&seed.to_string(), &size.to_string(), "any"])
    });
    let mut with_several = Vec::new();
    for input in inputs(slug).into_iter().chain(generated) {
        let (_, count) = check_first_case(slug, &input);
        with_several.extend((count > 1).then_some((input, count)));
    }
    for (input, count) in with_several.iter().take(LAST_CASES) {
        check_last_case(slug, input, *count);
    }
}

/// Such a picture has no moves to replay, so its count of states is held to one that is known.
fn a_large_search_is_as_true_as_a_small_one() {
    let pocket = |row: usize, col: usize| if row % 4 < 3 && col % 4 < 3 { '@' } else { '*' };
    let map = |side, cell: &dyn Fn(usize, usize) -> char| -> String {
        (0..side).flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n'])).collect()
    };
    let islands = map(410, &|row, col| if pocket(row, col) == '@' { '.' } else { '#' });
    let snake = "8 8 6\n8 8\n8 7\n8 6\n8 5\n8 4\n8 3\n2\n1 2\n2 1\n";
    for (slug, input, states) in [
        ("poj-1077", "2 1 3 4 5 6 7 8 x\n".into(), Some(181_440)),
        ("poj-3278", "5 300\n".into(), None),
        ("poj-3278", "5 30000\n".into(), None),
        ("knight-table", "230 230 1 1\n".into(), Some(230 * 230)),
        ("poj-1324", snake.into(), None),
        ("hdu-1241", format!("100 100\n{}", map(100, &pocket)), Some(75 * 75)),
        ("hdu-1241", format!("310 310\n{}", map(310, &pocket)), Some(233 * 233)),
        ("atcoder-abc176-d", format!("410 410\n1 1\n21 21\n{islands}"), None),
    ] {
        let sizes = numbers(&check_first_case(slug, &input).0["tally"]["sizes"]);
        assert!(states.is_none_or(|it| it == sizes.iter().sum::<usize>()), "{slug}: {sizes:?}");
    }
}
