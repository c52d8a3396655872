//! The notebook, as browsers show and print it.

use super::browser::{Browser, DRIVERS, in_browser};
use crate::support::{Tests, judge, root, succeed};
use fantoccini::wd::PrintSize;
use serde_json::json;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn tests() -> Tests {
    Tests::default().slow_for_each(DRIVERS, the_notebook_can_be_printed_and_typed_from)
}

fn the_notebook_can_be_printed_and_typed_from(driver: &str) {
    let folder = tempfile::tempdir().unwrap();
    succeed(judge(&["notebook"]).current_dir(&folder));
    let page = fs::read_to_string(folder.path().join("dist/notebook.html")).unwrap();
    in_browser(driver, |browser| {
        browser.open(&page);
        the_command_gives_each_hash_whatever_the_blanks_and_comments(browser, folder.path());
        each_template_is_printed_whole_in_one_column_of_its_page(browser, folder.path());
        // Where Arial is missing, this much wider font stands in for it.
        browser.open(&page.replace("Arial", "'DejaVu Sans'"));
        let overflow =
            "(it => it.scrollHeight - it.clientHeight)(document.querySelector('header'))";
        assert_eq!(browser.evaluate(overflow), json!(0), "the contents run over their page");
    });
}

fn the_command_gives_each_hash_whatever_the_blanks_and_comments(browser: &Browser, folder: &Path) {
    let command = browser.text("#command");
    let hash_of = |text: &str| {
        fs::write(folder.join("a.rs"), text).unwrap();
        succeed(Command::new("sh").args(["-c", &command]).current_dir(folder)).trim().to_string()
    };
    let (names, hashes) = (browser.texts("h2 .name"), browser.texts("h2 .hash"));
    assert_eq!(names.len(), succeed(&mut judge(&["template"])).lines().count());
    assert_eq!(browser.texts("td:nth-child(4) > code"), hashes, "the contents");
    for ((name, hash), number) in names.iter().zip(&hashes).zip(1..) {
        let source =
            fs::read_to_string(root().join(format!("bfs-kit/templates/{name}.rs"))).unwrap();
        let printed = browser.texts(&format!("#t{number} .line")).join("\n");
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let retyped = code.collect::<Vec<_>>().join(" // my own /* note\r\n\n");
        let retyped = retyped.replace("    ", "\t").replace(" = ", "=");
        let retyped = retyped.replace("fn main", "/* see http://a/*b\n 队列 */ fn  main");
        for text in [&source, &printed, &retyped] {
            assert_eq!(&hash_of(text), hash, "{name}:\n{text}");
        }
        assert_ne!(&hash_of(&source.replacen("let mut", "let", 1)), hash, "{name} with a slip");
    }
}

fn each_template_is_printed_whole_in_one_column_of_its_page(browser: &Browser, folder: &Path) {
    // On the screen a column is as narrow as on Letter, and as low as on A4.
    let cramped = "[...document.querySelectorAll('.line:not(:empty), #command')].filter(it => \
        it.scrollWidth > it.clientWidth || it.offsetHeight < parseFloat(getComputedStyle(it).fontSize))\
        .map(it => it.textContent)";
    assert_eq!(browser.evaluate(cramped), json!([]));

    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let (pages, file) = (browser.texts(".page-number"), folder.join("notebook.pdf"));
    assert_eq!(pages.len(), browser.texts("section").len());
    for paper in [PrintSize::A4, PrintSize::US_LETTER] {
        fs::write(&file, browser.print(paper.clone())).unwrap();
        // In points. The paper is on its side.
        let half = (paper.height / 2.54 * 72.0 / 2.0) as usize;
        let [left, right] = [0, half].map(|x| {
            let area = format!("-x {x} -y 0 -W {half} -H 1000 -layout");
            let text = succeed(Command::new("pdftotext").args(area.split(' ')).arg(&file).arg("-"));
            text.split_terminator('\u{c}').map(squeezed).collect::<Vec<_>>()
        });
        assert_eq!(left.len().to_string(), pages[pages.len() - 1], "the pages of {paper:?}");
        for (page, number) in pages.iter().zip(1..) {
            let index = page.parse::<usize>().unwrap() - 1;
            let parts = ["h2 .name", "pre"]
                .map(|part| squeezed(&browser.text(&format!("#t{number} {part}"))));
            let has_it = |column: &[String]| parts.iter().all(|part| column[index].contains(part));
            assert!(has_it(&left) || has_it(&right), "{} on page {page} of {paper:?}", parts[0]);
            assert!(right[index].ends_with(page), "the number on page {page} of {paper:?}");
        }
    }
}
