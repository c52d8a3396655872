//! Dungeons with more doors than keys, keys that come twice, and a demon who is often just in time.

use judge_aids::{corridor, generator, rim, staircase, Board, Cell, Draw};

const SIDE: usize = 20;
const KEYS: &str = "abcdefghij";
const LONG_ENOUGH: usize = 1_000_000;

fn main() {
    generator(
        random,
        &[
            ("every-set-of-keys", |draw| draw.many(20, |_| hall("*")).join("\n")),
            ("ten-doors", |draw| {
                draw.large_then_small(20, |_| hall("ABCDEFGHIJ"), dungeon).join("\n")
            }),
            ("back-and-forth", |draw| {
                draw.many(200, |_| back_and_forth(corridor(SIDE, SIDE), 105)).join("\n")
            }),
            // He starts beside the door `A`, at the other end from its key.
            ("staircase", |draw| {
                let cells = staircase(SIDE, SIDE);
                draw.many(200, |_| back_and_forth(cells.clone(), cells.len() - 11)).join("\n")
            }),
            ("round-the-edge", |draw| draw.many(200, |_| round_the_edge()).join("\n")),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    draw.cases(dungeon).join("\n")
}

fn dungeon(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(2, SIDE), draw.scaled(2, SIDE));
    let (walls, kinds) = (draw.one_of(&[0.1, 0.2, 0.3]), draw.one_of(&[1, 1, 2, 2, 3, 4, 10]));
    let mut board = Board::new(rows, cols, '.').sprinkle(draw, '*', walls);
    let mut keys: Vec<char> = KEYS.chars().collect();
    draw.shuffle(&mut keys);
    for &key in &keys[..kinds] {
        board = board.sprinkle(draw, key.to_ascii_uppercase(), 0.4 / kinds as f64);
        for _ in 0..draw.one_of(&[0, 1, 1, 1, 2]) {
            board = board.scatter(draw, &key.to_string());
        }
    }
    let minutes = if draw.bool() { LONG_ENOUGH } else { draw.usize(1..=rows + cols) };
    case(&board.scatter(draw, "@^"), minutes)
}

/// An open hall with the keys apart, and a passage to the exit that holds these obstacles.
fn hall(obstacles: &str) -> String {
    let mut hall = Board::new(SIDE, SIDE, '.').paint([(18, 19)], '*');
    for (col, obstacle) in (0..SIDE - 1).rev().zip(obstacles.chars()) {
        (hall[(18, col)], hall[(19, col)]) = ('*', obstacle);
    }
    for (index, key) in KEYS.chars().enumerate() {
        hall[(index * 7 % 18, index * 2)] = key;
    }
    case(&hall.paint([(10, 10)], '@').paint([(19, 19)], '^'), LONG_ENOUGH)
}

/// One corridor, in which each key lies at the other end from its door. `start` is an index.
fn back_and_forth(cells: Vec<Cell>, start: usize) -> String {
    let mut board = Board::new(SIDE, SIDE, '*').paint(cells.clone(), '.');
    let (front, back) = (cells.iter().zip("^JiHgFeDcBa".chars()), cells.iter().rev());
    front.chain(back.zip("jIhGfEdCbA".chars())).for_each(|(&cell, letter)| board[cell] = letter);
    case(&board.paint([cells[start]], '@'), LONG_ENOUGH)
}

fn round_the_edge() -> String {
    let way = rim(SIDE, SIDE);
    let (start, exit) = (way[0], way[way.len() - 1]);
    let board = Board::new(SIDE, SIDE, '*').paint(way, '.');
    case(&board.paint([start], '@').paint([exit], '^'), LONG_ENOUGH)
}

fn case(board: &Board, minutes: usize) -> String {
    format!("{} {} {minutes}\n{}", board.0.len(), board.0[0].len(), board.lines(""))
}
