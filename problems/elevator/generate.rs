//! Buildings with short jumps, so that rides are long, and with jumps of 0 and out of the roof.

use itertools::Itertools;
use judge_aids::{generator, Draw};

fn main() {
    generator(
        random,
        &[
            ("floor-by-floor", |draw| to_the_top(draw, &[1])),
            // Equally short routes multiply, and a search that follows each of them never ends.
            ("tied-routes", |draw| to_the_top(draw, &[1, 2, 4])),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    if draw.for_judge(&["hdu"]) {
        draw.cases(|draw| building(draw, 2)).concat() + "0\n"
    } else {
        building(draw, 0)
    }
}

/// The tallest building, with these jumps over and over.
fn to_the_top(draw: &mut Draw, jumps: &[usize]) -> String {
    let jumps = jumps.iter().copied().cycle().take(200).collect_vec();
    ride(1, 200, &jumps) + if draw.for_judge(&["hdu"]) { "0\n" } else { "" }
}

/// The ride may name up to `spare` floors that do not exist.
fn building(draw: &mut Draw, spare: usize) -> String {
    let floors = draw.scaled(1, 200);
    let longest = draw.one_of(&[2, 4, floors / 2, floors]).min(floors);
    let jumps = draw.repeat(floors, |draw| draw.usize(0..=longest));
    ride(draw.usize(1..=floors + spare), draw.usize(1..=floors + spare), &jumps)
}

fn ride(from: usize, to: usize, jumps: &[usize]) -> String {
    format!("{} {from} {to}\n{}\n", jumps.len(), jumps.iter().join(" "))
}
