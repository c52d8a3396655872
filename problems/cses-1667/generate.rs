//! Networks with no loop and no repeated link, as the statement promises: long, dense and split.

use itertools::Itertools;
use judge_aids::{generator, Draw};

const COMPUTERS: usize = 100_000;
const LINKS: usize = 200_000;

fn main() {
    generator(
        random,
        &[
            ("chain", |draw| network(draw, COMPUTERS, (1..COMPUTERS).map(|a| (a, a + 1)))),
            // Each pair of computers is linked to the next pair, so shortest routes keep doubling.
            ("tied-routes", |draw| {
                let onwards = |a: usize| [(a, a / 2 * 2 + 2), (a, a / 2 * 2 + 3)];
                network(draw, COMPUTERS, (1..COMPUTERS).flat_map(onwards))
            }),
            ("star", |draw| network(draw, COMPUTERS, (1..=COMPUTERS).map(|a| (a, 2)))),
            ("most-links", |draw| most_links(draw, COMPUTERS)),
            ("last-cut-off", |draw| most_links(draw, COMPUTERS - 1)),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // Larger networks catch nothing that the worst cases do not.
    let computers = draw.scaled(2, 2000);
    let (count, reach) = (draw.usize(1..=4 * computers), draw.one_of(&[3, 8, computers]));
    let links = draw.repeat(count, |draw| any_link(draw, computers, reach));
    network(draw, computers, links)
}

/// A chain through the computers up to `last`, and short cuts until no more links are allowed.
fn most_links(draw: &mut Draw, last: usize) -> String {
    let short_cuts = draw.repeat(LINKS, |draw| any_link(draw, last, 50));
    network(draw, COMPUTERS, (1..last).map(|a| (a, a + 1)).chain(short_cuts))
}

/// A short `reach` makes routes long.
fn any_link(draw: &mut Draw, computers: usize, reach: usize) -> (usize, usize) {
    let a = draw.usize(1..computers);
    (a, draw.usize(a + 1..=computers.min(a + reach)))
}

/// The legal links among these, in any order, with the computers between the ends renumbered.
fn network(
    draw: &mut Draw,
    computers: usize,
    links: impl IntoIterator<Item = (usize, usize)>,
) -> String {
    let mut names = (0..=computers).collect_vec();
    draw.shuffle(&mut names[2..computers]);
    let legal = links.into_iter().filter(|&(a, b)| a != b && b <= computers).unique();
    let mut links = legal.take(LINKS).map(|(a, b)| [names[a], names[b]]).collect_vec();
    draw.shuffle(&mut links);
    links.iter_mut().for_each(|ends| draw.shuffle(ends));
    let lines = links.iter().map(|[a, b]| format!("{a} {b}\n")).join("");
    format!("{computers} {}\n{lines}", links.len())
}
