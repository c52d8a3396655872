//! Input as people really have it gives the clean file's answer.

use crate::support::{Outcome, inputs, lessons, solutions, solve};
use std::iter::repeat;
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

#[test]
#[ignore = "compiles programs"]
fn every_pair_in_every_dress() {
    for slug in lessons() {
        for input in inputs(slug) {
            let clean = Outcome::clean(&solve(slug, &input).stdout);
            for (name, dress) in DRESSES {
                assert_eq!(solve(slug, dress(&input)), clean, "{slug} with {name}:\n{input}");
            }
        }
    }
}

#[test]
#[ignore = "compiles programs"]
fn integers_may_break_lines_anywhere() {
    for slug in lessons() {
        let sample = &inputs(slug)[0];
        if sample.split_whitespace().any(|word| word.parse::<i64>().is_err()) {
            continue;
        }
        for rewrapped in [sample.replace('\n', " "), sample.replace(' ', "\n")] {
            assert_eq!(solve(slug, rewrapped), solve(slug, sample), "{slug}");
        }
    }
}

#[test]
#[ignore = "compiles programs"]
fn text_after_the_end_gives_only_a_warning() {
    // On their samples these read to the end of the input, so there is no after.
    let endless = ["distance-map", "hdu-1429", "poj-1077", "poj-3278", "uva-1599"];
    for slug in lessons().into_iter().filter(|slug| !endless.contains(slug)) {
        let sample = inputs(slug).remove(0) + if slug == "elevator" { "0\n" } else { "" };
        let Outcome { status, stdout, stderr } = solve(slug, format!("{sample}Sample Output\n"));
        assert_eq!((status, stdout), (Some(0), solve(slug, &sample).stdout), "{slug}");
        let line = sample.lines().count() + 1;
        assert!(
            stderr.starts_with(&format!("line {line}: ")) && stderr.contains("warning"),
            "{slug}: {stderr}"
        );
    }
}

#[test]
#[ignore = "compiles programs"]
fn a_closed_output_pipe_ends_a_solution_quietly() {
    for (slug, program) in lessons().into_iter().flat_map(|it| repeat(it).zip(solutions(it))) {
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
