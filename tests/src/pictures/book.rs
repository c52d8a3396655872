//! The book, as a class gets it: from a folder, with no server.

use super::browser::{Browser, DRIVERS, in_browser};
use crate::support::{Checkout, Tests, judge, lessons, once_per_run, read, run, succeed};
use fantoccini::wd::PrintSize;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default()
        .slow_for_each(DRIVERS, the_book_can_be_read_played_and_printed)
        .slow(a_missing_mdbook_is_named)
}

fn a_missing_mdbook_is_named() {
    let outcome = run(judge(&["book"]).env("PATH", "/nowhere"), "");
    assert!(
        outcome.status == Some(1) && outcome.stderr.contains("cargo install --locked mdbook"),
        "{outcome:?}"
    );
}

fn the_book_can_be_read_played_and_printed(driver: &str) {
    // It is moved, so that a link into the checkout would break.
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().canonicalize().unwrap().join("book");
    once_per_run("book", || _ = succeed(&mut judge(&["book"])));
    succeed(Command::new("cp").arg("-R").arg(Checkout::shared().root.join("dist/book")).arg(&site));

    in_browser(driver, |browser| {
        let pages = follow_every_link(browser, &site);
        for language in ["en", "zh"] {
            for slug in lessons() {
                for page in [format!("lesson-{slug}.html"), format!("players/{slug}.html")] {
                    assert!(
                        pages.contains(&site.join(language).join(&page)),
                        "nothing leads to {language}/{page}"
                    );
                }
            }
        }
        for language in ["en", "zh"] {
            let slug = lessons()[7];
            browser.visit(&site.join(format!("{language}/lesson-{slug}.html")));
            only_the_statement_is_printed(browser, folder.path());
            the_player_steps_to_its_answer(browser, slug);
        }
    });
}

/// Returns the pages that were reached. Each link must lead to a file, and to an element if it names one.
fn follow_every_link(browser: &Browser, site: &Path) -> BTreeSet<PathBuf> {
    let (mut ids, mut anchors) = (BTreeMap::new(), BTreeSet::new());
    let mut waiting = vec![site.join("index.html")];
    while let Some(page) = waiting.pop() {
        if ids.contains_key(&page) {
            continue;
        }
        // A player has no links, and print.html opens the browser's dialogue.
        if page.ends_with("print.html") || page.with_file_name("").ends_with("players") {
            ids.insert(page, Vec::new());
            continue;
        }
        browser.visit(&page);
        let strings =
            |script| serde_json::from_value::<Vec<String>>(browser.evaluate(script)).unwrap();
        let loaded = strings(
            "[...document.querySelectorAll('[src], link[href]')].map(it => it.src ?? it.href)",
        );
        let linked =
            strings("[...document.querySelectorAll('a[href]')].map(it => decodeURI(it.href))");
        let is_local = |address: &&String| address.starts_with("file://");
        assert!(
            loaded.iter().all(|it| is_local(&it) || it.starts_with("data:")),
            "{page:?} needs the network: {loaded:?}"
        );
        for address in loaded.iter().chain(&linked).filter(is_local) {
            let (file, anchor) = address["file://".len()..]
                .split_once('#')
                .unwrap_or((&address["file://".len()..], ""));
            let file = PathBuf::from(file);
            assert!(file.starts_with(site) && file.is_file(), "{page:?} leads to {address}");
            anchors.extend((!anchor.is_empty()).then(|| (file.clone(), anchor.to_string())));
            waiting.extend((file.extension() == Some("html".as_ref())).then_some(file));
        }
        if page.starts_with(site.join("zh")) {
            has_no_english_sentence(browser, &page);
        }
        ids.insert(page, strings("[...document.querySelectorAll('[id]')].map(it => it.id)"));
    }
    for (file, anchor) in anchors {
        assert!(ids[&file].contains(&anchor), "{file:?} has no #{anchor}");
    }
    ids.into_keys().collect()
}

/// Code does not count, and nor does a problem's English title, whose words have capitals.
fn has_no_english_sentence(browser: &Browser, page: &Path) {
    let sentence = browser.run(
        r"const copy = document.body.cloneNode(true);
        copy.querySelectorAll('pre, code, script, #answer').forEach(it => it.remove());
        return copy.textContent.match(/\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b.*/)?.[0] ?? null",
    );
    assert!(sentence.is_null(), "{page:?}: {sentence}");
}

/// The hints and the solutions stay off the paper even if the reader has opened them.
fn only_the_statement_is_printed(browser: &Browser, folder: &Path) {
    assert_eq!(browser.texts("details:not([open]) > summary").len(), 5);
    browser.run("document.querySelectorAll('details').forEach(it => it.open = true)");
    let file = folder.join("lesson.pdf");
    fs::write(&file, browser.print(PrintSize::A4)).unwrap();
    let printed = succeed(Command::new("pdftotext").arg(&file).arg("-"));
    // The statement is the title, and all from there to the player but the line of links.
    let statement = browser.run(
        "const parts = [...document.querySelector('main').children];
        const player = parts.findIndex(it => it.querySelector('iframe'));
        return parts.slice(0, player).filter((_, index) => index != 1).map(it => it.textContent).join('')",
    );
    // Only these characters come out of Firefox's files as they went in, whatever the font.
    let characters = |text: &str| {
        let mut all = Vec::from_iter(text.chars().filter(char::is_ascii_alphanumeric));
        all.sort_unstable();
        all
    };
    let expected = characters(statement.as_str().unwrap());
    assert!(expected.len() > 50 && characters(&printed) == expected, "{printed}\n{statement}");
}

fn the_player_steps_to_its_answer(browser: &Browser, slug: &str) {
    browser.run("document.querySelector('iframe').scrollIntoView()");
    browser.enter_frame();
    browser.wait_until("document.querySelector('#status')?.textContent");
    let is_answered =
        "document.querySelector('#answer').checkVisibility({ visibilityProperty: true })";
    assert_eq!(browser.evaluate(is_answered), false);
    browser.run("while (Number(slider.value) < Number(slider.max)) document.querySelector('#forward').click()");
    browser.wait_until(is_answered);
    assert_eq!(
        browser.text("#answer").trim(),
        read(&format!("judge-data/{slug}/sample-1.out")).trim()
    );
}
