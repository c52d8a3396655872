//! The player's controls, on descriptions that are written out here.

use super::browser::{Browser, DRIVERS, LAPTOP, in_browser};
use crate::support::{Tests, judge, run, succeed};
use fantoccini::key::Key;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const HOSTILE: &str = "</title></script><img src=x onerror=alert(1)><!-- & {script}";

/// From `a`, the search reaches `b` and `c`, and from `b` the goal `d`.
const TREE: &str = "state a\nstate b\nstate c\nstate d\nfront f\nlayer a\nlayer b c\nlayer d\n\
                    move a b left\nmove a c\nmove b d on\nstop d\nroute a b d\nby left\nby on\n";

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(DRIVERS, the_player_does_what_its_controls_and_its_description_say)
}

/// A checkout with one problem, whose show.rs prints its input.
struct Echo(TempDir);

impl Echo {
    fn new() -> Self {
        let echo = Echo(tempfile::tempdir().unwrap());
        let package = "[package]\nname = 'echo'\nedition = '2021'\n[package.metadata.judge]";
        let copy = "std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();";
        echo.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*']\n");
        echo.write("problems/echo/Cargo.toml", &format!("{package}\ntitle = '{HOSTILE}'\n"));
        echo.write("problems/echo/src/main.rs", "fn main() {}");
        echo.write("problems/echo/show.rs", &format!("fn main() {{ {copy} }}"));
        echo.write("judge-data/echo/sample-1.out", "");
        echo
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn show(&self, description: &str) -> Command {
        self.write("judge-data/echo/sample-1.in", description);
        let mut command = judge(&["show", "echo"]);
        command.current_dir(self.0.path());
        command
    }

    fn page(&self, description: &str) -> String {
        succeed(&mut self.show(description));
        fs::read_to_string(self.0.path().join("dist/echo.html")).unwrap()
    }
}

fn step(browser: &Browser) -> u64 {
    browser.evaluate("Number(slider.value)").as_u64().unwrap()
}

/// What is listed at each step, from this one on.
fn lists(browser: &Browser, steps: usize) -> Vec<String> {
    let take = |_| {
        let list = browser.texts("#list .chip").join(" ");
        browser.press(Key::Right);
        list
    };
    (0..steps).map(take).collect()
}

/// One test, since a browser takes longer to start than to do all this.
fn the_player_does_what_its_controls_and_its_description_say(driver: &str) {
    let echo = Echo::new();
    in_browser(driver, |browser| {
        the_controls_move_through_the_queue_and_then_the_route(&echo, browser);
        a_presenters_keys_work_after_any_control(&echo, browser);
        each_kind_of_description_plays_in_its_own_way(&echo, browser);
        hostile_texts_are_shown_as_text(&echo, browser);

        browser.run("dispatchEvent(new ErrorEvent('error', { message: 'seen' }))");
        assert_eq!(browser.evaluate("complaints.pop()"), "seen", "the check for errors can fail");
    });
    let refused = run(&mut echo.show("state a\nfront f\nlayer b"), "");
    assert!(refused.status == Some(1) && refused.stderr.contains("line 3 "), "{refused:?}");
}

fn the_controls_move_through_the_queue_and_then_the_route(echo: &Echo, browser: &Browser) {
    browser.open_on(LAPTOP, &echo.page(TREE));
    assert_eq!(lists(browser, 9), ["a", "b c", "c d", "d", "", "a", "a b", "a b d", "a b d"]);
    let ending = "Move 2 of 2: on, to d. Result: route of 2 steps. \
                  The search first reaches the goal in layer 2, so no route is better.";
    assert_eq!(browser.text("#status"), ending);
    for (key, expected) in
        [(Key::Left, 6), (Key::Home, 0), (Key::Left, 0), (Key::Down, 1), (Key::Down, 3)]
    {
        browser.press(key);
        assert_eq!(step(browser), expected, "{key:?}");
    }
    for (button, expected) in [("#layer-back", 1), ("#forward", 2), ("#back", 1)] {
        browser.click(button);
        assert_eq!(step(browser), expected, "{button}");
    }
    assert_eq!(browser.text("#status"), "Take a from the queue, and add b and c.");
    assert_eq!(browser.texts("dd"), ["0", "2", "3"]);

    browser.click("#speed option:last-child");
    browser.click("#play");
    browser.wait_until("play.textContent === 'Play'");
    assert_eq!(step(browser), 7);
}

fn a_presenters_keys_work_after_any_control(echo: &Echo, browser: &Browser) {
    browser.open_on(LAPTOP, &echo.page(TREE));
    // With no timers, playing takes no step, however slow the machine is.
    browser.run("window.setTimeout = () => 1");
    for control in
        ["#speed option:first-child", "#forward", "#layer-back", "#slider", "#zoom-toggle"]
    {
        for (key, expected) in
            [(Key::PageDown, 2), (Key::PageUp, 0), (Key::Down, 3), (Key::Space, 1)]
        {
            browser.click(control);
            browser.run(&format!(
                "slider.value = 1; slider.dispatchEvent(new Event('input')); \
                 document.querySelector('{control}').closest('[id]').focus()"
            ));
            browser.press(key);
            let button = if let Key::Space = key { "Pause" } else { "Play" };
            assert_eq!(
                (step(browser), &*browser.text("#play")),
                (expected, button),
                "{control} {key:?}"
            );
            assert_eq!(browser.evaluate("speed.selectedIndex"), 0, "{control} {key:?}");
        }
    }
    browser.press(Key::Space);
    assert_eq!(browser.text("#play"), "Play");
}

fn each_kind_of_description_plays_in_its_own_way(echo: &Echo, browser: &Browser) {
    let open = |description: &str| browser.open_on(LAPTOP, &echo.page(description));
    open("row S.G\nfront f\nlayer 0,0\nlayer 0,1\nlayer 0,0 0,2\nroute 0,0 0,1 0,2");
    assert_eq!(lists(browser, 4), ["(0, 0)", "(0, 1)", "(0, 0) (0, 2)", "(0, 0)"]);

    let states = "state a\nstate b\nstate c\nstate d\nfront f\n";
    open(&format!("{states}layer a b c\nlayer d\nmove a d\nmove a c\nmove a b\nmove b c"));
    assert_eq!(lists(browser, 2), ["a", "b d c"]);
    assert!(browser.text("#status").contains("A free move brings c forward, from layer 1 to 0."));
    assert_eq!(lists(browser, 2), ["c d", "d"]);

    open(&format!("{states}layer a c\nlayer b d\nmove a b\nmove c d\nrestart c"));
    assert_eq!(lists(browser, 6), ["a", "b", "", "c", "d", ""]);
    assert_eq!(browser.texts("#counts div")[0], "layer1");

    open("row ..\nstate a 0,0\nfront f\nlayer a\nrefuse a 0,1 it is hot\nanswer -1");
    assert_eq!(lists(browser, 2), ["(0, 0)", ""]);
    let ending = "From here it cannot go to (0, 1): it is hot. It leads to nothing new. \
                  The queue is empty. Result: no route. \
                  The queue ran empty, and the search never reached the goal. Answer: -1";
    assert!(browser.text("#status").ends_with(ending));

    open("state a\nstate z\nsizes 1 20 3000\nroute a z");
    assert_eq!(lists(browser, 2), ["1", "1 20"]);
    assert_eq!(browser.texts("dd"), ["2", "3,000", "3,021"]);
    assert_eq!(lists(browser, 1), ["1 20 3,000"]);
    assert_eq!(browser.texts("#counts div"), ["moves made0", "moves left1"]);
    assert_eq!(lists(browser, 2), ["a", "a z"]);
    assert_eq!(browser.texts("dd"), ["1", "0"]);
}

fn hostile_texts_are_shown_as_text(echo: &Echo, browser: &Browser) {
    let keywords = ["label a", "goal", "target", "note", "labels", "result", "answer"];
    let texts = keywords.map(|keyword| format!("{keyword} {HOSTILE}\n")).concat();
    let description = TREE.replace("left", HOSTILE) + &texts;
    for description in [description.clone(), description + "sizes 1 2 1"] {
        browser.open_on(LAPTOP, &echo.page(&description));
        browser.press(Key::End);
        for selector in ["title", "h1", "#goal", "#notes", "#list", "#legend", "#status", "#answer"]
        {
            assert!(browser.text(selector).contains(HOSTILE), "{selector}");
        }
        // The data, the player, and the test's own.
        assert_eq!((browser.texts("img").len(), browser.texts("script").len()), (0, 3));
    }
}
