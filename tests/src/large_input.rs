//! Ten times the statement's sizes and more, on inputs whose answers follow from their shape.

use crate::support::{Outcome, solve};

#[track_caller]
fn answers(slug: &str, input: String, answer: &str) {
    assert!(solve(slug, input) == Outcome::clean(&format!("{answer}\n")), "{slug}");
}

/// Rows of `floor`, with `first` in the first cell and `last` in the last.
fn field(rows: usize, cols: usize, [first, floor, last]: [&str; 3]) -> String {
    let cells = (floor.repeat(cols) + "\n").repeat(rows);
    format!("{first}{}{last}\n", &cells[floor.len()..cells.len() - 1 - floor.len()])
}

#[test]
#[ignore = "compiles programs"]
fn mazes() {
    let open = field(400, 400, ["0 "; 3]);
    answers("maze-rescue", format!("400 400\n{open}1 1 400 400"), "798");
    answers("grid-shortest-path", format!("400\n{open}1 1 400 400"), "798");
    answers("hdu-1072", format!("1\n100 90\n{}", field(100, 90, ["2 ", "4 ", "3 "])), "188");
    answers(
        "uva-532",
        format!("70 80 90\n{}", field(70 * 80, 90, ["S", ".", "E"])),
        "Escaped in 237 minute(s).",
    );
    answers(
        "uva-532",
        format!("100 100 30\n{}", field(100 * 100, 30, ["S", ".", "E"])),
        "Escaped in 227 minute(s).",
    );
    answers("poj-1324", "100 100 3\n99 99\n99 100\n100 100\n0".into(), "Case 1: 196");
    answers("hdu-1429", format!("80 90 169\n{}", field(80, 90, ["@", "j", "^"])), "168");
    answers("hdu-1241", format!("1000 1000\n{}", field(1000, 1000, ["@"; 3])), "1");
    answers("hdu-1241", format!("1 1000000\n{}", "@*".repeat(500_000)), "500000");

    let half = field(1600, 3201, ["F", ".", "."]);
    let middle = format!("{0}J{0}\n", ".".repeat(1600));
    answers("uva-11624", format!("3201 3201\n{half}{middle}{half}"), "1601");
}

#[test]
#[ignore = "compiles programs"]
fn tables() {
    // On two rows the knight can only zigzag, two columns a move, so distances outgrow 16 bits.
    let cols = 1_000_000;
    let row = |phase| {
        (0..cols).map(move |col| if col % 4 == phase { (col / 2).to_string() } else { "-1".into() })
    };
    let table = [0, 2].map(|phase| row(phase).collect::<Vec<_>>().join(" ")).join("\n");
    answers("knight-table", format!("2 {cols} 1 1"), &table);

    let labels: String = (0..200_000).map(|distance| format!("{distance:<7}")).collect();
    answers("distance-map", field(1, 200_000, ["%", "$", "@"]), labels.trim_end());
}

#[test]
#[ignore = "compiles programs"]
fn chains() {
    answers("elevator", format!("100000 1 100000\n{}", "1 ".repeat(100_000)), "99999");
    answers("poj-3278", "3 3145727".into(), "21");
    answers("poj-3278", "10000000 0".into(), "10000000");
    let depth = 100_000;
    answers(
        "uva-11234",
        format!("1\na{}", "bC".repeat(depth)),
        &format!("ba{}C", "bC".repeat(depth - 1)),
    );

    let rooms = 1_000_001;
    let passages: String =
        (1..rooms).map(|room| format!("{room} {0} 9\n{0} {room} 5\n", room + 1)).collect();
    let colours = format!("{}\n{}", rooms - 1, "5 ".repeat(rooms - 1).trim_end());
    answers("uva-1599", format!("{rooms} {}\n{passages}", 2 * (rooms - 1)), &colours);
}

#[test]
#[ignore = "compiles programs"]
fn routes() {
    let steps = 10_000_000;
    let corridor = format!("1 {}\n{}", steps + 1, field(1, steps + 1, ["B", ".", "A"]));
    answers("cses-1193", corridor, &format!("YES\n{steps}\n{}", "L".repeat(steps)));
    let stones = format!("1 {0}\n1 1\n1 {0}\n{1}.", steps + 1, ".#".repeat(steps / 2));
    answers("atcoder-abc176-d", stones, &(steps / 2).to_string());

    let last = 1_000_001;
    let links: String = (1..last).map(|a| format!("{a} {0}\n{0} {a}\n", a + 1)).collect();
    let route: Vec<_> = (1..=last).map(|computer| computer.to_string()).collect();
    let network = format!("{last} {}\n{links}", 2 * (last - 1));
    answers("cses-1667", network, &format!("{last}\n{}", route.join(" ")));

    let litre_by_litre = format!("20000{}", "\nFILL(1)\nPOUR(1,2)".repeat(10_000));
    answers("poj-3414", "1 50000 10000".into(), &litre_by_litre);
}
