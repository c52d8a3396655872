//! The course is in one order everywhere, and each lesson is one short, whole program.

use crate::support::{Tests, lesson_of, lessons, read};

pub fn tests() -> Tests {
    Tests::default()
        .quick(lessons_count_from_one_and_both_readmes_list_them_in_that_order)
        .quick_for_each(lessons(), a_lesson_is_short_and_whole_and_has_its_loop_in_sight)
        .quick_for_each(lessons(), the_tour_lists_all_that_a_lesson_uses_of_the_kit)
}

fn lessons_count_from_one_and_both_readmes_list_them_in_that_order() {
    let numbers: Vec<_> = lessons().into_iter().filter_map(lesson_of).collect();
    assert!(numbers.len() >= 20, "the course has lost a lesson");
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

fn a_lesson_is_short_and_whole_and_has_its_loop_in_sight(slug: &str) {
    let text = read(&format!("problems/{slug}/src/main.rs"));
    let mut first_words = text.lines().filter_map(|line| line.split_whitespace().next());
    assert!(first_words.all(|word| word != "mod" && word != "pub"), "{slug}");
    for part in ["**Idea.**", "**Cost.**", "= queue.pop"] {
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
