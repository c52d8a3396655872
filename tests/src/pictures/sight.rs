//! What a step does is in sight, and no part of the page contradicts another.

use super::browser::{Browser, LAPTOP};
use super::{drawn, pair};
use fantoccini::key::Key;
use serde_json::json;

const LOW_LAPTOP: (u32, u32) = (1280, 593);
const BOOK: (u32, u32) = (700, 600);

/// Plays every step, and gives what is said at those that name a node that is not in sight.
const STEPS_OUT_OF_SIGHT: &str = "Array.from({ length: slider.max }, () => {
    painted.length = 0;
    forward.click();
    const said = document.getElementById('status').textContent;
    const isInSight = name => painted.some(({ text, x, y }) =>
        text === name && x > 50 && x < scroller.clientWidth && y > 0 && y < scroller.clientHeight);
    return !said.startsWith('Take') || said.match(/\\d+/g).every(isInSight) ? [] : said;
}).flat()";
/// From now on keeps the boxes of a map's rings. The last is the current state's.
const KEEP_RINGS: &str = "const path = Path2D.prototype, roundRect = path.roundRect;
    path.roundRect = function (...box) {
        if (box[4] === 3) window.ring = box;
        roundRect.apply(this, box);
    };";
const IS_RING_IN_SIGHT: &str = "ring[0] >= 0 && ring[0] + ring[2] <= scroller.clientWidth \
                                && ring[1] >= 0 && ring[1] + ring[3] <= scroller.clientHeight";
const CHIPS_IN_SIGHT: &str = "[...document.querySelectorAll('#list .chip')].filter(it => {
    const box = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(box.x + 5, box.bottom - 3));
})";

/// These share a browser with other checks, since one is slow to start.
pub fn check(browser: &Browser) {
    every_node_that_a_step_names_is_in_sight(browser);
    a_large_maze_keeps_its_cell_when_zoomed_and_can_be_played_slowly(browser);
    the_queue_has_room_and_shows_both_its_ends(browser);
    the_route_keeps_first_visits_and_the_result_stays(browser);
    an_answer_is_whole_or_says_that_it_is_not(browser);
}

fn go_to(browser: &Browser, step: usize) {
    browser.run(&format!("slider.value = {step}; slider.dispatchEvent(new Event('input'))"));
}

fn every_node_that_a_step_names_is_in_sight(browser: &Browser) {
    let page = drawn("poj-3278", "5 100\n", 1).page;
    for screen in [LOW_LAPTOP, BOOK] {
        browser.open_on(screen, &page);
        assert_eq!(browser.evaluate(STEPS_OUT_OF_SIGHT), json!([]), "{screen:?}");
    }
}

fn a_large_maze_keeps_its_cell_when_zoomed_and_can_be_played_slowly(browser: &Browser) {
    let maze = format!("100 100\n{}1 1\n100 100\n", "0\n".repeat(10_000));
    browser.open_on(LAPTOP, &drawn("maze-rescue", &maze, 1).page);
    browser.run(KEEP_RINGS);
    go_to(browser, 3000);
    for presses in 1..=7 {
        browser.press('+');
        assert_eq!(browser.evaluate(IS_RING_IN_SIGHT), true, "after {presses}");
    }

    // The timer is run by hand, so the machine's speed does not count.
    browser.run("window.setTimeout = (tick, delay) => (window.timer = { tick, delay }, 1)");
    browser.click("#speed option:first-child");
    browser.click("#play");
    let step = "(timer.tick(), [timer.delay, Number(slider.value)])";
    assert_eq!(browser.evaluate(step), json!([1600, 3001]));
}

fn the_queue_has_room_and_shows_both_its_ends(browser: &Browser) {
    browser.open_on(LOW_LAPTOP, &drawn("poj-1324", &pair("poj-1324", "sample-1"), 1).page);
    go_to(browser, 40);
    let count = |script: &str| browser.evaluate(script).as_u64().unwrap();
    let shown = count(&format!("{CHIPS_IN_SIGHT}.length"));
    let hidden = count("Number(document.querySelector('.gap').textContent.match(/\\d+/))");
    assert!(shown >= 10, "only {shown} of the queue are in sight");
    assert_eq!(browser.texts("dd")[1], (shown + hidden).to_string());
    assert_eq!(browser.evaluate(&format!("{CHIPS_IN_SIGHT}.pop().matches('.added')")), true);
}

fn the_route_keeps_first_visits_and_the_result_stays(browser: &Browser) {
    browser.open_on(LAPTOP, &drawn("poj-1324", &pair("poj-1324", "whole-body-matters"), 1).page);
    browser.press(Key::End);
    let ending = browser.text("#status");
    let (x, y) = browser.place_of("1/7");
    browser.drag((x + 30.0, y + 20.0), (x, y));
    assert_eq!(browser.text("#status"), ending);

    browser.drag((x, y), (x, y));
    let details = browser.text("#status");
    assert!(details.starts_with("(4, 1) is in layer 1."), "{details}");
    assert!(
        details.contains("(4, 1) is in layer 7.") && details.ends_with("Case 1: 10"),
        "{details}"
    );
}

fn an_answer_is_whole_or_says_that_it_is_not(browser: &Browser) {
    let page = drawn("poj-3984", &pair("poj-3984", "path-turns-back"), 1).page;
    for (screen, is_whole) in [(LOW_LAPTOP, true), (BOOK, false)] {
        browser.open_on(screen, &page);
        browser.press(Key::End);
        let seen = "[answer.scrollHeight <= answer.clientHeight + 1, \
                    document.getElementById('answer-is-cut').hidden]";
        assert_eq!(browser.evaluate(seen), json!([is_whole, is_whole]), "{screen:?}");
        assert_eq!(browser.text("#answer-box h2"), "The answer, 17 lines");
    }
}
