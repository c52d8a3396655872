//! The player's controls, on descriptions that are written out here.

use super::browser::Browser;
use crate::support::{judge, run, succeed};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const HOSTILE: &str = "</title></script><img src=x onerror=alert(1)><!-- & {script}";

/// From `a`, the search reaches `b` and `c`, and from `b` the goal `d`.
const TREE: &str = "state a\nstate b\nstate c\nstate d\nfront f\nlayer a\nlayer b c\nlayer d\n\
                    move a b left\nmove a c\nmove b d on\nstop d\nroute a b d\nby left\nby on\n";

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
        command.current_dir(self.0.path()).env_remove("CARGO_TARGET_DIR");
        command
    }

    fn open(&self, browser: &mut Browser, description: &str) {
        succeed(&mut self.show(description));
        browser.open(&self.0.path().join("dist/echo.html"));
    }
}

fn player_of(description: &str) -> (Echo, Browser) {
    let (echo, mut browser) = (Echo::new(), Browser::start());
    browser.resize(1280, 720);
    echo.open(&mut browser, description);
    (echo, browser)
}

fn listed(browser: &mut Browser) -> String {
    browser.texts("#list .chip").join(" ")
}

fn step(browser: &mut Browser) -> u64 {
    browser.evaluate("Number(slider.value)").as_u64().unwrap()
}

/// What is listed at each step, from the first.
fn lists(browser: &mut Browser, steps: usize) -> Vec<String> {
    let take = |_| {
        let list = listed(browser);
        browser.press("ArrowRight");
        list
    };
    (0..steps).map(take).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn the_buttons_keys_and_slider_move_through_the_queue_and_then_the_route() {
    let (_echo, mut browser) = player_of(TREE);
    let browser = &mut browser;
    assert_eq!(lists(browser, 9), ["a", "b c", "c d", "d", "", "a", "a b", "a b d", "a b d"]);
    assert_eq!(browser.text("#status"), "Move 2 of 2: on, to d. Result: route of 2 steps.");
    for (key, expected) in
        [("ArrowLeft", 6), ("Home", 0), ("ArrowLeft", 0), ("ArrowDown", 1), ("ArrowDown", 3)]
    {
        browser.press(key);
        assert_eq!(step(browser), expected, "{key}");
    }
    for (button, expected) in [("#layer-back", 1), ("#forward", 2), ("#back", 1)] {
        browser.click(button, 0.5);
        assert_eq!(step(browser), expected, "{button}");
    }
    assert_eq!(browser.text("#status"), "Take a from the queue, and add b and c.");
    assert_eq!(browser.texts("dd"), ["0", "2", "3"]);
    assert_eq!(browser.texts("#stage .waiting"), ["b", "c"]);

    browser.click("#slider", 2.0 / 7.0);
    assert_eq!(listed(browser), "c d");
    browser.press("ArrowRight");
    assert_eq!(step(browser), 3, "a key moves one step though the slider has the focus");

    browser.click("#play", 0.5);
    assert_eq!(browser.text("#play"), "Pause");
    browser.press(" ");
    let paused = step(browser);
    browser.evaluate("new Promise(done => setTimeout(done, 1500))");
    assert_eq!((step(browser), browser.text("#play")), (paused, "Play".into()));
    browser.press(" ");
    browser.evaluate(
        "new Promise(done => setInterval(() => play.innerText === 'Play' && done(), 50))",
    );
    assert_eq!(step(browser), 7);

    browser.resize(360, 740);
    browser.evaluate("new Promise(requestAnimationFrame)");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    assert_eq!(browser.complaints(), [""; 0]);
    browser.evaluate("console.error('seen')");
    assert_eq!(browser.complaints().len(), 1, "the check for errors can fail");
}

#[test]
#[ignore = "needs Chromium"]
fn hostile_titles_and_labels_are_shown_as_text() {
    let texts = format!("label a {HOSTILE}\nnote {HOSTILE}\nresult {HOSTILE}\n");
    let description = TREE.replace("left", HOSTILE) + &texts;
    let (echo, mut browser) = player_of(&description);
    for description in [description.clone(), description + "sizes 1 2 1"] {
        echo.open(&mut browser, &description);
        browser.press("End");
        browser.press("ArrowLeft");
        for selector in ["title", "h1", "#notes", "#stage", "#list", "#status"] {
            assert!(browser.text(selector).contains(HOSTILE), "{selector}");
        }
        assert_eq!((browser.texts("img").len(), browser.texts("script").len()), (0, 2));
        assert_eq!(browser.complaints(), [""; 0]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn each_kind_of_description_plays_in_its_own_way() {
    let bare_cells = "row S.G\nfront f\nlayer 0,0\nlayer 0,1\nlayer 0,0 0,2\nroute 0,0 0,1 0,2";
    let (echo, mut browser) = player_of(bare_cells);
    assert_eq!(lists(&mut browser, 3), ["(0, 0)", "(0, 1)", "(0, 0) (0, 2)"]);
    browser.press("ArrowLeft");
    assert_eq!(browser.texts("#stage .visits"), ["02", "1", "2"], "both visits to the first cell");

    let states = "state a\nstate b\nstate c\nstate d\nfront f\n";
    let free_move = "layer a b c\nlayer d\nmove a d\nmove a c\nmove a b\nmove b c";
    echo.open(&mut browser, &format!("{states}{free_move}"));
    assert_eq!(lists(&mut browser, 4), ["a", "b d c", "c d", "d"]);

    echo.open(
        &mut browser,
        &format!("{states}layer a c\nlayer b d\nmove a b\nmove c d\nrestart c"),
    );
    assert_eq!(lists(&mut browser, 6), ["a", "b", "", "c", "d", ""]);

    echo.open(&mut browser, "state a\nstate z\nsizes 1 20 3000\nroute a z");
    assert_eq!(lists(&mut browser, 5), ["1", "1 20", "1 20 3,000", "a", "a z"]);
    assert_eq!(browser.text("#reached"), "3,021");
    assert_eq!(browser.complaints(), [""; 0]);

    let refused = run(&mut echo.show("state a\nfront f\nlayer b"), "");
    assert!(refused.status == Some(1) && refused.stderr.contains("line 3 "), "{refused:?}");
}
