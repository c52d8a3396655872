//! Maps from bare to full of oil, on which no deposit has more than the statement's 100 cells.

use judge_aids::{generator, Board, Draw};

fn main() {
    generator(
        random,
        &[
            ("most-deposits", |draw| terminated(draw.many(200, |_| squares(1)))),
            ("largest-deposits", |draw| {
                terminated(draw.large_then_small(200, |_| squares(10), any_map))
            }),
            ("ragged", |draw| terminated(draw.many(200, |draw| map(draw, 100, 100, 0.35)))),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    terminated(draw.cases(any_map))
}

fn any_map(draw: &mut Draw) -> String {
    let (rows, cols) = (draw.scaled(1, 100), draw.scaled(1, 100));
    let oil = draw.one_of(&[0.05, 0.2, 0.35, 0.5, 0.9]);
    map(draw, rows, cols, oil)
}

fn terminated(cases: Vec<String>) -> String {
    cases.concat() + "0 0\n"
}

/// The largest map, tiled with square deposits.
fn squares(side: usize) -> String {
    let lines = || (0..100).filter(|line| line % (side + 1) < side);
    let oil = lines().flat_map(|row| lines().map(move |col| (row, col)));
    Board::new(100, 100, '*').paint(oil, '@').with_header("")
}

fn map(draw: &mut Draw, rows: usize, cols: usize, oil: f64) -> String {
    let largest = if draw.beyond_statement() { rows * cols } else { 100 };
    let mut unclaimed = Board::new(rows, cols, '*').sprinkle(draw, '@', oil);
    let mut map = Board::new(rows, cols, '*');
    for first in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        // Each deposit is copied only up to the largest size.
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some((row, col)) = waiting.pop() {
            if std::mem::replace(&mut unclaimed[(row, col)], '*') == '@' {
                size += 1;
                map[(row, col)] = if size <= largest { '@' } else { '*' };
                let near = |line: usize, end: usize| line.saturating_sub(1)..end.min(line + 2);
                waiting.extend(near(row, rows).flat_map(|r| near(col, cols).map(move |c| (r, c))));
            }
        }
    }
    map.with_header("")
}
