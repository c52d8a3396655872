//! The notebook, as Chromium shows and prints it.

use super::browser::Browser;
use crate::support::{judge, root, succeed};
use serde_json::json;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn notebook() -> (TempDir, Browser) {
    let (folder, mut browser) = (tempfile::tempdir().unwrap(), Browser::start());
    succeed(judge(&["notebook"]).current_dir(folder.path()));
    browser.resize(1280, 720);
    browser.open(&folder.path().join("dist/notebook.html"));
    (folder, browser)
}

#[test]
#[ignore = "needs Chromium"]
fn the_printed_command_gives_the_printed_hash_whatever_the_blanks_and_comments() {
    let (folder, mut browser) = notebook();
    let command = browser.text("#command");
    let hash_of = |text: &str| {
        fs::write(folder.path().join("a.rs"), text).unwrap();
        succeed(Command::new("sh").args(["-c", &command]).current_dir(&folder)).trim().to_string()
    };
    let (names, hashes) = (browser.texts("h2 .name"), browser.texts("h2 .hash"));
    assert_eq!(names.len(), succeed(&mut judge(&["template"])).lines().count());
    assert_eq!(browser.texts("td:last-child > code:only-child"), hashes, "the contents");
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

#[test]
#[ignore = "needs Chromium"]
fn the_notebook_takes_six_pages_at_most_and_every_line_fits_its_column() {
    let (_folder, mut browser) = notebook();
    // On the screen the columns are as wide as on Letter, the narrower paper.
    let too_long = "[...document.querySelectorAll('.line, #command')]\
                    .filter(line => line.scrollWidth > line.clientWidth).map(line => line.textContent)";
    assert_eq!(browser.evaluate(too_long), json!([]));
    for (paper, width, height) in [("A4", 8.27, 11.69), ("Letter", 8.5, 11.0)] {
        let settings = json!({ "paperWidth": width, "paperHeight": height, "landscape": true });
        let pdf = decoded(browser.call("Page.printToPDF", settings)["data"].as_str().unwrap());
        let pages = String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count();
        assert!((1..=6).contains(&pages), "{pages} pages of {paper}");
    }
    assert_eq!(browser.complaints(), [""; 0]);
}

fn decoded(base64: &str) -> Vec<u8> {
    let digits: String = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let values: Vec<_> = base64.chars().filter_map(|digit| digits.find(digit)).collect();
    let bytes = |four: &[usize]| {
        let bits =
            four.iter().zip([18, 12, 6, 0]).map(|(value, shift)| value << shift).sum::<usize>();
        (bits as u32).to_be_bytes()[1..four.len()].to_vec()
    };
    values.chunks(4).flat_map(bytes).collect()
}
