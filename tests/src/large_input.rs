//! Ten times the statement's sizes and more, on inputs whose answers follow from their shape.

use crate::support::{Outcome, Tests, solve};
use std::collections::BTreeSet;

/// It makes an input and its answer.
type Case = fn() -> (String, String);

const CASES: &[(&str, Case)] = &[
    ("atcoder-abc176-d", stepping_stones),
    ("cses-1193", corridor),
    ("cses-1667", chain_of_computers),
    ("distance-map", row_of_distances),
    ("elevator", || (format!("100000 1 100000\n{}", "1 ".repeat(100_000)), "99999".into())),
    ("grid-shortest-path", || (format!("400\n{}1 1 400 400", open_maze()), "798".into())),
    ("hdu-1072", || (format!("1\n100 90\n{}", field(100, 90, ["2 ", "4 ", "3 "])), "188".into())),
    ("hdu-1241", || (format!("1000 1000\n{}", field(1000, 1000, ["@"; 3])), "1".into())),
    ("hdu-1241", || (format!("1 1000000\n{}", "@*".repeat(500_000)), "500000".into())),
    ("hdu-1429", || (format!("80 90 169\n{}", field(80, 90, ["@", "j", "^"])), "168".into())),
    ("knight-table", zigzag),
    ("maze-rescue", || (format!("400 400\n{}1 1 400 400", open_maze()), "798".into())),
    ("poj-1324", || ("100 100 3\n99 99\n99 100\n100 100\n0".into(), "Case 1: 196".into())),
    ("poj-3278", || ("3 3145727".into(), "21".into())),
    ("poj-3278", || ("10000000 0".into(), "10000000".into())),
    ("poj-3414", litre_by_litre),
    ("uva-11234", deep_tree),
    ("uva-11624", joe_in_the_middle),
    ("uva-1599", chain_of_rooms),
    ("uva-532", || open_dungeon([70, 80, 90], 237)),
    ("uva-532", || open_dungeon([100, 100, 30], 227)),
];

pub fn tests() -> Tests {
    Tests::default().slow_for_each(BTreeSet::from_iter(CASES.iter().map(|row| row.0)), is_answered)
}

fn is_answered(slug: &str) {
    for (_, case) in CASES.iter().filter(|row| row.0 == slug) {
        let (input, answer) = case();
        let outcome = solve(slug, &input);
        assert!(
            outcome == Outcome::clean(&format!("{answer}\n")),
            "{input:.40}\n{}",
            outcome.stderr
        );
    }
}

/// Rows of `floor`, with `first` in the first cell and `last` in the last.
fn field(rows: usize, cols: usize, [first, floor, last]: [&str; 3]) -> String {
    let cells = (floor.repeat(cols) + "\n").repeat(rows);
    format!("{first}{}{last}\n", &cells[floor.len()..cells.len() - 1 - floor.len()])
}

fn open_maze() -> String {
    field(400, 400, ["0 "; 3])
}

fn open_dungeon([levels, rows, cols]: [usize; 3], minutes: usize) -> (String, String) {
    let cells = field(levels * rows, cols, ["S", ".", "E"]);
    (format!("{levels} {rows} {cols}\n{cells}"), format!("Escaped in {minutes} minute(s)."))
}

fn joe_in_the_middle() -> (String, String) {
    let half = field(1600, 3201, ["F", ".", "."]);
    let middle = format!("{0}J{0}\n", ".".repeat(1600));
    (format!("3201 3201\n{half}{middle}{half}"), "1601".into())
}

/// On two rows the knight can only zigzag, two columns a move, so distances outgrow 16 bits.
fn zigzag() -> (String, String) {
    let cols = 1_000_000;
    let row = |phase| {
        (0..cols).map(move |col| if col % 4 == phase { (col / 2).to_string() } else { "-1".into() })
    };
    let table = [0, 2].map(|phase| row(phase).collect::<Vec<_>>().join(" ")).join("\n");
    (format!("2 {cols} 1 1"), table)
}

fn row_of_distances() -> (String, String) {
    let labels: String = (0..200_000).map(|distance| format!("{distance:<7}")).collect();
    (field(1, 200_000, ["%", "$", "@"]), labels.trim_end().into())
}

fn deep_tree() -> (String, String) {
    let depth = 100_000;
    (format!("1\na{}", "bC".repeat(depth)), format!("ba{}C", "bC".repeat(depth - 1)))
}

fn chain_of_rooms() -> (String, String) {
    let rooms = 1_000_001;
    let passages: String =
        (1..rooms).map(|room| format!("{room} {0} 9\n{0} {room} 5\n", room + 1)).collect();
    let colours = format!("{}\n{}", rooms - 1, "5 ".repeat(rooms - 1).trim_end());
    (format!("{rooms} {}\n{passages}", 2 * (rooms - 1)), colours)
}

fn corridor() -> (String, String) {
    let steps = 10_000_000;
    let input = format!("1 {}\n{}", steps + 1, field(1, steps + 1, ["B", ".", "A"]));
    (input, format!("YES\n{steps}\n{}", "L".repeat(steps)))
}

fn stepping_stones() -> (String, String) {
    let steps = 10_000_000;
    let input = format!("1 {0}\n1 1\n1 {0}\n{1}.", steps + 1, ".#".repeat(steps / 2));
    (input, (steps / 2).to_string())
}

fn chain_of_computers() -> (String, String) {
    let last = 1_000_001;
    let links: String = (1..last).map(|a| format!("{a} {0}\n{0} {a}\n", a + 1)).collect();
    let route: Vec<_> = (1..=last).map(|computer| computer.to_string()).collect();
    (format!("{last} {}\n{links}", 2 * (last - 1)), format!("{last}\n{}", route.join(" ")))
}

fn litre_by_litre() -> (String, String) {
    ("1 50000 10000".into(), format!("20000{}", "\nFILL(1)\nPOUR(1,2)".repeat(10_000)))
}
