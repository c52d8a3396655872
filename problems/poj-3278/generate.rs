//! Farmers who are far behind the cow, past it, on it, and at either end of the line.

use judge_aids::{generator, Draw};

const LAST: usize = 100_000;

fn main() {
    generator(
        random,
        &[
            // Of the cows near the far end, this one needs many steps between its doublings.
            ("whole-line", |draw| repeated(draw, 0, 95_573)),
            ("end-to-end", |draw| repeated(draw, 0, LAST)),
            ("all-the-way-back", |draw| repeated(draw, LAST, 0)),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(&["hdu"]) {
        draw.cases(case).concat()
    } else {
        case(draw)
    }
}

fn case(draw: &mut Draw) -> String {
    let limit = if draw.beyond_statement() { 3 * LAST } else { LAST };
    let (cow, other) = (draw.scaled(0, limit), draw.scaled(0, limit));
    let behind = draw.usize(0..=cow);
    let farmer = draw.one_of(&[0, cow, other, other, behind, behind, behind / 8, behind / 8]);
    format!("{farmer} {cow}\n")
}

fn repeated(draw: &mut Draw, farmer: usize, cow: usize) -> String {
    let count = if draw.for_judge(&["poj", "baekjoon"]) { 1 } else { 50 };
    draw.many(count, |_| format!("{farmer} {cow}\n")).concat()
}
