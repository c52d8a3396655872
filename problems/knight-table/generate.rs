//! Boards of any shape, often too thin for the knight to reach every square.

use judge_aids::{generator, Draw};

fn main() {
    generator(
        random,
        &[("corner", |_| "400 400 1 1\n".into()), ("centre", |_| "400 400 200 201\n".into())],
    );
}

fn random(draw: &mut Draw) -> String {
    // The reference is slow on a board that is large both ways; the worst cases cover those.
    let other_limit = draw.one_of(&[3, 10, 40]);
    let mut sides = [draw.scaled(1, 400), draw.scaled(1, other_limit)];
    draw.shuffle(&mut sides);
    let [rows, cols] = sides;
    format!("{rows} {cols} {} {}\n", draw.usize(1..=rows), draw.usize(1..=cols))
}
