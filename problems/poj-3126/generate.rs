//! Pairs of four-digit primes: equal, near each other, and as far apart as any can be.

use itertools::Itertools;
use judge_aids::{counted, generator, Draw};

const MOST_CASES: usize = 100;
/// No other two primes are 8 changes apart, and no two are farther.
const FARTHEST: [[usize; 2]; 4] = [[2441, 9199], [4391, 6983], [4651, 6983], [6983, 8951]];

fn main() {
    generator(
        random,
        &[
            ("farthest", |draw| {
                counted(draw.repeat(MOST_CASES, |draw| {
                    let ends = draw.one_of(&FARTHEST);
                    case(draw, ends)
                }))
            }),
            ("random", |draw| {
                let primes = primes();
                counted(draw.repeat(MOST_CASES, |draw| any_case(draw, &primes)))
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // At a small size the primes are close to each other, so their ladders are short.
    let primes = primes();
    let count = draw.scaled(2, primes.len());
    let first = draw.usize(..=primes.len() - count);
    counted(draw.cases(|draw| any_case(draw, &primes[first..first + count])))
}

fn primes() -> Vec<usize> {
    (1000..10_000).filter(|number| (2..100).all(|divisor| number % divisor != 0)).collect_vec()
}

fn any_case(draw: &mut Draw, primes: &[usize]) -> String {
    let ends = [draw.one_of(primes), draw.one_of(primes)];
    case(draw, ends)
}

/// Either of the two may be the start.
fn case(draw: &mut Draw, mut ends: [usize; 2]) -> String {
    draw.shuffle(&mut ends);
    format!("{} {}\n", ends[0], ends[1])
}
