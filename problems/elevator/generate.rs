//! Buildings with short jumps, so that rides are long, and with jumps of 0 and out of the roof.

use itertools::Itertools;
use judge_aids::{generator, Draw};

fn main() {
    generator(
        random,
        &[
            ("floor-by-floor", |draw| tallest(draw, 1, 200, &[1])),
            ("all-the-way-down", |draw| tallest(draw, 200, 1, &[1])),
            // Equally short routes multiply, and a search that follows each of them never ends.
            ("tied-routes", |draw| tallest(draw, 1, 200, &[1, 2, 4])),
            // The same routes on the odd floors alone, so that a search must try them all.
            ("top-out-of-reach", |draw| tallest(draw, 1, 200, &[2, 2, 4, 4, 8, 8])),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(&["hdu"]) {
        draw.cases(building).concat() + "0\n"
    } else {
        building(draw)
    }
}

/// The tallest building, with these jumps over and over.
fn tallest(draw: &mut Draw, from: usize, to: usize, jumps: &[usize]) -> String {
    let jumps = jumps.iter().copied().cycle().take(200).collect_vec();
    ride(from, to, &jumps) + if draw.for_judge(&["hdu"]) { "0\n" } else { "" }
}

fn building(draw: &mut Draw) -> String {
    // HDU's statement allows a floor above the top, but published solutions fail on one.
    let spare = if draw.beyond_statement() { 2 } else { 0 };
    let floors = draw.scaled(1, 200);
    let longest = draw.one_of(&[2, 4, floors / 2, floors]).min(floors);
    let jumps = draw.repeat(floors, |draw| draw.usize(0..=longest));
    ride(draw.usize(1..=floors + spare), draw.usize(1..=floors + spare), &jumps)
}

fn ride(from: usize, to: usize, jumps: &[usize]) -> String {
    format!("{} {from} {to}\n{}\n", jumps.len(), jumps.iter().join(" "))
}
