//! Pots of any sizes, and a wanted amount that fits in the larger.

use judge_aids::{generator, Draw};

fn main() {
    generator(
        random,
        &[
            ("long-answer", |_| "99 100 50\n".into()),
            ("largest-first-pot", |_| "100 1 50\n".into()),
            ("impossible", |_| "98 100 51\n".into()),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    let limit = if draw.beyond_statement() { 1000 } else { 100 };
    let (first, second) = (draw.scaled(1, limit), draw.scaled(1, limit));
    format!("{first} {second} {}\n", draw.usize(1..=first.max(second)))
}
