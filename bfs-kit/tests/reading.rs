//! The reader gives back what was written, in any dress and however the stream is cut.
//!
//! A refusal ends the process, so those are tested on the solutions, in the workspace's `tests/`.

use bfs_kit::{Grid, Input};
use fastrand::Rng;
use std::io::Read;

const SPACES: [&str; 9] = [" ", " ", " ", " ", " ", "\t", "  ", "\u{a0}", "\u{3000}"];
const LINE_ENDS: [&str; 8] = ["\n", "\n", "\n", "\n", "\r\n", " \n", "\n\n\t", "\r\n\r\n"];

/// Hands its bytes out in pieces of random size, as a pipe may.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let largest = [1, 5, 300, 100_000][self.1.usize(..4)];
        let size = self.1.usize(1..=largest).min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

/// Writes each row as a line, and checks that `read` gives it back and is then on that line.
fn round_trip<T: ToString + PartialEq + std::fmt::Debug>(
    mut item: impl FnMut(&mut Rng) -> T,
    spaces_are_optional: bool,
    read: impl Fn(&mut Input<Trickle>, usize) -> Vec<T>,
) {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut text = String::from(if seed % 2 == 0 { "\u{feff}" } else { "" });
        let (mut rows, mut line) = (Vec::new(), 1);
        for _ in 0..200 {
            let row: Vec<T> = (0..rng.usize(1..80)).map(|_| item(&mut rng)).collect();
            let packed = spaces_are_optional && rng.bool();
            let space = if packed { "" } else { rng.choice(SPACES).unwrap() };
            let end = rng.choice(LINE_ENDS).unwrap();
            text += &(row.iter().map(T::to_string).collect::<Vec<_>>().join(space) + end);
            rows.push((row, line));
            line += end.matches('\n').count();
        }
        let text = text.trim_end().to_string() + ["", "\n", "\x1a"][seed as usize % 3];

        let mut input = Input::new(Trickle(text.as_bytes(), rng));
        for (row, line) in rows {
            assert_eq!((read(&mut input, row.len()), input.line_number()), (row, line));
        }
        assert!(input.at_end());
    }
}

#[test]
fn integers_of_every_length() {
    round_trip(
        |rng| rng.i64(..) >> rng.u32(..64),
        false,
        |input, count| (0..count).map(|_| input.int("any", i64::MIN..=i64::MAX)).collect(),
    );
}

#[test]
#[cfg(feature = "proconio")]
fn integers_through_proconio() {
    round_trip(
        |rng| rng.i64(..) >> rng.u32(..64),
        false,
        |input, count| {
            proconio::input! { from input, row: [bfs_kit::Signed<{ i64::MIN }, { i64::MAX }>; count] }
            row
        },
    );
}

#[test]
fn rows_of_small_integers() {
    round_trip(
        |rng| if rng.u32(..100) == 0 { rng.u8(..=200) } else { rng.u8(..10) },
        false,
        |input, count| {
            let mut cells = vec![0; count];
            input.ints("a cell", &mut cells, 200);
            cells
        },
    );
}

#[test]
fn rows_of_characters() {
    round_trip(
        |rng| [['#', '.'], ['S', 'E']][usize::from(rng.u32(..50) == 0)][rng.usize(..2)],
        true,
        |input, count| {
            let grid = input.grid(Grid::new(1, count, b'#'), b"#.SE");
            grid.row(0).iter().map(|&character| char::from(character)).collect()
        },
    );
}

#[test]
fn lines_of_unknown_length() {
    round_trip(
        |rng| rng.char('!'..='~'),
        true,
        |input, _| {
            input.line("a line", 80).iter().map(|&character| char::from(character)).collect()
        },
    );
}

#[test]
fn the_extremes_signs_and_leading_zeros() {
    let mut input = Input::new("-9223372036854775808 9223372036854775807 +5 007 -0".as_bytes());
    let values = [(); 5].map(|()| input.int("any", i64::MIN..=i64::MAX));
    assert_eq!(values, [i64::MIN, i64::MAX, 5, 7, 0]);
}

#[test]
#[cfg(feature = "proconio")]
fn stock_proconio_types_read_through_it() {
    use proconio::marker::{Chars, Usize1};

    let mut input = Input::new("\u{feff}2\u{a0}1.5\r\nhé 迷宫".as_bytes());
    proconio::input! { from &mut input, index: Usize1, x: f64, chars: Chars, word: String }
    assert_eq!((index, x, chars, word.as_str()), (1, 1.5, vec!['h', 'é'], "迷宫"));
}

#[test]
fn a_token_that_ends_its_line_is_told_from_one_that_does_not() {
    round_trip(
        |rng| rng.u32(..) >> rng.u32(..32),
        false,
        |input, _| {
            let mut row = Vec::new();
            while !input.next_ends_line() {
                row.push(input.read("any"));
            }
            row.push(input.read("the last"));
            row
        },
    );
}
