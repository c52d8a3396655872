//! Input as people really have it gives the clean file's answer.

use crate::support::{Outcome, Tests, inputs, lessons, read, root, solutions, solve};
use std::fs;
use std::process::{Command, Stdio};

type Dress = fn(&str) -> String;

const DRESSES: [(&str, Dress); 11] = [
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("CR alone", |text| text.replace('\n', "\r")),
    ("a byte-order mark", |text| format!("\u{feff}{text}")),
    ("no final newline", |text| text.trim_end().into()),
    ("blank lines", |text| format!("\n \n{}", text.replace('\n', "\n\n"))),
    ("tabs", |text| text.replace(' ', "\t")),
    ("blanks around lines", |text| format!(" {}", text.replace('\n', " \t\n  "))),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n")),
    ("full-width spaces", |text| text.replace(' ', "\u{3000}").replace('\n', "\n\u{3000}")),
    ("Ctrl-Z", |text| format!("{}\x1a", text.trim_end())),
    ("blanks between cells", |text| {
        text.chars()
            .map(|cell| if "#.SEJF*$%@".contains(cell) { format!("{cell} ") } else { cell.into() })
            .collect()
    }),
];

pub fn tests() -> Tests {
    let of_integers = lessons().into_iter().filter(|slug| has_a_sample_of_integers(slug));
    // Where the cases, or as in distance-map the rows, run to the end of the input, there is no after.
    let has_an_end =
        |slug: &&str| !read(&format!("problems/{slug}/src/main.rs")).contains("ToTheEnd");
    let with_an_end =
        lessons().into_iter().filter(has_an_end).filter(|&slug| slug != "distance-map");
    Tests::default()
        .slow_for_each(lessons(), every_pair_in_every_dress)
        .slow_for_each(of_integers, integers_may_break_lines_anywhere)
        .slow_for_each(with_an_end, text_after_the_end_gives_only_a_warning)
        .slow_for_each(lessons(), a_closed_output_pipe_ends_a_solution_quietly)
}

fn has_a_sample_of_integers(slug: &str) -> bool {
    let sample = fs::read_to_string(root().join(format!("judge-data/{slug}/sample-1.in")));
    sample.is_ok_and(|text| text.split_whitespace().all(|word| word.parse::<i64>().is_ok()))
}

fn every_pair_in_every_dress(slug: &str) {
    for input in inputs(slug) {
        let clean = Outcome::clean(&solve(slug, &input).stdout);
        for (name, dress) in DRESSES {
            let dressed = dress(&input);
            if dressed != input {
                assert_eq!(solve(slug, dressed), clean, "{slug} with {name}:\n{input}");
            }
        }
    }
}

fn integers_may_break_lines_anywhere(slug: &str) {
    let sample = &inputs(slug)[0];
    for rewrapped in [sample.replace('\n', " "), sample.replace(' ', "\n")] {
        assert_eq!(solve(slug, rewrapped), solve(slug, sample), "{slug}");
    }
}

fn text_after_the_end_gives_only_a_warning(slug: &str) {
    let sample = inputs(slug).remove(0) + if slug == "elevator" { "0\n" } else { "" };
    let Outcome { status, stdout, stderr } = solve(slug, format!("{sample}Sample Output\n"));
    assert_eq!((status, stdout), (Some(0), solve(slug, &sample).stdout), "{slug}");
    let line = sample.lines().count() + 1;
    assert!(
        stderr.starts_with(&format!("line {line}: ")) && stderr.contains("warning"),
        "{slug}: {stderr}"
    );
}

fn a_closed_output_pipe_ends_a_solution_quietly(slug: &str) {
    for program in solutions(slug) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(program);
        command.stdout(Stdio::from(writer));
        assert_eq!(
            crate::support::run(&mut command, &inputs(slug)[0]),
            Outcome::clean(""),
            "{slug}"
        );
    }
}
