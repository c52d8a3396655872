//! The course is in one order everywhere, and each lesson is one short, whole program.

use crate::support::{Tests, entries, has, lesson_of, lessons, read, root};

pub fn tests() -> Tests {
    Tests::default()
        .quick(lessons_count_from_one_and_both_readmes_list_them_in_that_order)
        .quick_for_each(lessons(), a_lesson_lacks_nothing)
        .quick_for_each(lessons(), a_lesson_is_short_and_whole_and_has_its_loop_in_sight)
        .quick_for_each(lessons(), the_tour_lists_all_that_a_lesson_uses_of_the_kit)
}

fn lessons_count_from_one_and_both_readmes_list_them_in_that_order() {
    let numbers: Vec<_> = lessons().into_iter().filter_map(lesson_of).collect();
    assert!(numbers.len() >= 30, "the course has lost a lesson");
    assert_eq!(numbers, Vec::from_iter(1..=numbers.len() as i64));
    for readme in ["README.md", "README.zh-CN.md"] {
        let text = read(readme);
        let rows = text.lines().filter_map(|line| {
            let (number, rest) = line.strip_prefix("| ")?.split_once(" | [")?;
            Some((number.parse::<i64>().ok()?, rest.split_once(']')?.0))
        });
        let expected = numbers.iter().copied().zip(lessons());
        assert_eq!(Vec::from_iter(rows), Vec::from_iter(expected), "{readme}");
    }
}

/// It names all that is missing at once. The other tests look at what the files hold.
fn a_lesson_lacks_nothing(slug: &str) {
    let text = |file: &str| {
        std::fs::read_to_string(root().join("problems").join(slug).join(file)).unwrap_or_default()
    };
    let files =
        "README.md README.zh-CN.md solution.cpp reference.rs generate.rs show.rs notes.toml wrong";
    let has_cases = text("src/main.rs").contains("has_case(");
    let files = files.split(' ').chain(has_cases.then_some("split.rs"));
    let mut lacks = Vec::from_iter(files.filter(|file| !has(slug, file)).map(String::from));

    let helpers = entries(&format!("problems/{slug}"))
        .into_iter()
        .filter(|it| it.extension() == Some("rs".as_ref()));
    let examples =
        helpers.map(|file| format!("name = \"{slug}-{}\"", file.file_stem().unwrap().display()));
    let unlisted = examples.filter(|line| !text("Cargo.toml").contains(line));
    lacks.extend(unlisted.map(|line| format!("an [[example]] with {line} in Cargo.toml")));

    let sample = format!("judge-data/{slug}/sample-1.in");
    lacks.extend((!root().join(&sample).exists()).then_some(sample));
    let pairs = root().join("judge-data").join(slug).read_dir().into_iter().flatten().flatten();
    let pairs =
        pairs.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".in")?.to_string()));
    let without_note = pairs.filter(|name| !text("notes.toml").contains(&format!("[{name}]")));
    lacks.extend(without_note.map(|name| format!("a note on {name}")));
    for readme in ["README.md", "README.zh-CN.md"] {
        lacks.extend(
            (!read(readme).contains(&format!("(problems/{slug}/")))
                .then(|| format!("its row in {readme}")),
        );
    }
    assert!(lacks.is_empty(), "{slug} lacks:\n  {}", lacks.join("\n  "));
}

fn a_lesson_is_short_and_whole_and_has_its_loop_in_sight(slug: &str) {
    let text = read(&format!("problems/{slug}/src/main.rs"));
    let mut first_words = text.lines().filter_map(|line| line.split_whitespace().next());
    assert!(first_words.all(|word| word != "mod" && word != "pub"), "{slug}");
    assert!(
        text.contains("= queue.pop") || text.contains("= heap.pop"),
        "{slug} has no loop in sight"
    );
    for part in ["**Idea.**", "**Cost.**"] {
        assert!(text.contains(part), "{slug} lacks {part}");
    }
    assert!(text.lines().count() <= 100, "{slug} has {} lines", text.lines().count());
}

fn the_tour_lists_all_that_a_lesson_uses_of_the_kit(slug: &str) {
    let tour = read("docs/bfs.md");
    let kit = ["lib", "grid", "queue", "input/mod", "input/cases", "input/grids", "input/lines"]
        .map(|file| read(&format!("bfs-kit/src/{file}.rs")))
        .concat();
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.filter(|word| !word.is_empty()).map(String::from).collect()
    };
    let listed = words(&tour);
    let text = read(&format!("problems/{slug}/src/main.rs"));
    let imports = text.lines().filter(|line| line.starts_with("use bfs_kit")).flat_map(words);
    let is_called =
        |word: &String| [".", "::"].iter().any(|it| text.contains(&format!("{it}{word}(")));
    let is_in_kit =
        |word: &String| ["(", "<"].iter().any(|it| kit.contains(&format!("pub fn {word}{it}")));
    let calls = words(&text).into_iter().filter(is_called).filter(is_in_kit);
    for name in imports.chain(calls) {
        assert!(listed.contains(&name), "{slug} uses {name}, which docs/bfs.md does not show");
    }
}
