//! The problems' own pages, on a laptop and on a phone.

use super::browser::{Browser, DRIVERS, LAPTOP, in_browser};
use super::{drawn, drawn_in, sight};
use crate::support::{Tests, inputs, lessons, solve};
use fantoccini::key::Key;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

const PHONE: (u32, u32) = (390, 844);
const PHONE_ON_ITS_SIDE: (u32, u32) = (844, 390);

/// Each text under 10 pixels, on the page or on a canvas so far.
const SMALL_TEXTS: &str = "[...[...document.body.querySelectorAll('*')]\
    .map(it => ({ text: it.textContent, size: parseFloat(getComputedStyle(it).fontSize) })), ...painted]\
    .filter(it => it.size < 10).map(it => it.text)";
const LEGEND_SAMPLES: &str = "[...document.querySelectorAll('#legend li > :first-child')]\
    .map(it => it.toDataURL?.() ?? it.outerHTML)";
const LEGEND_CAN_BE_REACHED: &str = "[...document.querySelectorAll('#legend li')].every(it => {\
    it.scrollIntoView({ block: 'center' }); const box = it.getBoundingClientRect();\
    return it.contains(document.elementFromPoint(box.right - 2, box.y + box.height / 2)) })";

pub fn tests() -> Tests {
    Tests::default().slow_for_each(DRIVERS, every_page_can_be_read_on_every_screen)
}

fn every_page_can_be_read_on_every_screen(driver: &str) {
    let open_maze = format!("200 200\n{}1 1\n200 200\n", "0\n".repeat(40_000));
    let large = drawn("maze-rescue", &open_maze, 1).page;
    let bomb = drawn("hdu-1072", &inputs("hdu-1072")[0], 3).page;
    in_browser(driver, |browser| {
        // Each browser has one of the two languages.
        let language = if driver == DRIVERS[0] { "zh" } else { "en" };
        // A browser is slow to start, so the lessons share one, and go on after a failure.
        let fails = |slug: &&str| {
            catch_unwind(AssertUnwindSafe(|| a_sample_plays_on_a_phone(browser, language, slug)))
                .is_err()
        };
        let failed: Vec<_> = lessons().into_iter().filter(fails).collect();
        assert!(failed.is_empty(), "these pages failed: {failed:?}");
        browser.open_on(PHONE_ON_ITS_SIDE, &bomb);
        is_fit_for_a_phone(browser, "on its side");
        a_click_lists_a_cells_states(browser, &bomb);
        a_large_map_has_its_numbers_once_zoomed(browser, &large);
        sight::check(browser);
    });
}

fn a_sample_plays_on_a_phone(browser: &Browser, language: &str, slug: &str) {
    let sample = &inputs(slug)[0];
    browser.open_on(PHONE, &drawn_in(language, slug, sample, 1).page);
    // Every step is drawn once, so that none can throw unseen.
    browser.run("for (let step = 0; step < slider.max; step++) forward.click()");
    assert!(solve(slug, sample).stdout.starts_with(&(browser.text("#answer") + "\n")), "{slug}");
    let result = if language == "zh" { "结果：" } else { "Result: " };
    assert!(browser.text("#status").contains(result), "{slug}");
    assert!(!browser.text("#goal").is_empty(), "{slug}");
    is_fit_for_a_phone(browser, slug);
}

fn is_fit_for_a_phone(browser: &Browser, what: &str) {
    assert_eq!(browser.evaluate(SMALL_TEXTS), json!([]), "{what}");
    let fits = "document.documentElement.scrollWidth <= innerWidth";
    assert_eq!(browser.evaluate(fits), true, "{what}");
    assert_eq!(browser.evaluate(LEGEND_CAN_BE_REACHED), true, "{what}");
    let samples: Vec<Value> = serde_json::from_value(browser.evaluate(LEGEND_SAMPLES)).unwrap();
    let different: HashSet<_> = samples.iter().collect();
    assert!(samples.len() > 1 && different.len() == samples.len(), "the legend of {what}");
}

fn a_click_lists_a_cells_states(browser: &Browser, page: &str) {
    browser.open_on(LAPTOP, page);
    browser.press(Key::End);
    let place = browser.place_of("3 t=3");
    browser.drag(place, place);
    let details = browser.text("#status");
    assert!(
        details.starts_with("(3, 1) t=3 is in layer 3. (3, 1) t=1 is in layer 5."),
        "{details}"
    );
}

fn a_large_map_has_its_numbers_once_zoomed(browser: &Browser, page: &str) {
    browser.open_on(PHONE, page);
    browser.press(Key::End);
    assert!(browser.text("#status").ends_with("Answer: 398"));
    let has_numbers = "painted.some(it => it.text === '397')";
    assert_eq!(browser.evaluate(has_numbers), false);
    browser.click("#zoom-toggle");
    assert_eq!(browser.evaluate(has_numbers), true);
    is_fit_for_a_phone(browser, "the large map");
}
