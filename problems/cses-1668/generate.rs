//! Classes with no loop and no repeated friendship. Most have two teams, or fail by one friendship.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const PUPILS: usize = 100_000;
const FRIENDSHIPS: usize = 200_000;

fn main() {
    generator(
        random,
        &[
            ("chain", |draw| class(draw, PUPILS, (1..PUPILS).map(|a| (a, a + 1)))),
            // Pupil 1 has no friend, which leaves an odd number for the cycle.
            ("long-odd-cycle", |draw| {
                class(draw, PUPILS, (2..PUPILS).map(|a| (a, a + 1)).chain([(2, PUPILS)]))
            }),
            ("star", |draw| class(draw, PUPILS, (1..PUPILS).map(|a| (a, PUPILS)))),
            ("many-groups", |draw| class(draw, PUPILS, (1..=PUPILS).tuples())),
            ("most-friendships", |draw| {
                let friendships = draw.repeat(2 * FRIENDSHIPS, |draw| across(draw, PUPILS, 50));
                class(draw, PUPILS, friendships)
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // Larger classes catch nothing that the worst cases do not.
    let pupils = draw.scaled(2, 2000);
    let (count, reach) = (draw.usize(1..=2 * pupils), draw.one_of(&[2, 5, pupils]));
    let friendships = draw.repeat(count, |draw| across(draw, pupils, reach));
    // Two even or two odd pupils may close a cycle of odd length.
    let first = draw.usize(1..pupils);
    let spoiler = (first + 2 <= pupils && draw.chance(0.4)).then_some((first, first + 2));
    class(draw, pupils, chain!(friendships, spoiler))
}

/// An even and an odd pupil. A short `reach` makes long chains and many groups.
fn across(draw: &mut Draw, pupils: usize, reach: usize) -> (usize, usize) {
    let a = draw.usize(1..pupils);
    (a, a + 1 + 2 * draw.usize(..(pupils - a).div_ceil(2).min(reach)))
}

/// The different friendships among these, in any order, with all but the first and last pupil renumbered.
fn class(
    draw: &mut Draw,
    pupils: usize,
    friendships: impl IntoIterator<Item = (usize, usize)>,
) -> String {
    let mut names = (0..=pupils).collect_vec();
    draw.shuffle(&mut names[2..pupils]);
    let legal = friendships.into_iter().unique().take(FRIENDSHIPS);
    let mut friendships = legal.map(|(a, b)| [names[a], names[b]]).collect_vec();
    draw.shuffle(&mut friendships);
    friendships.iter_mut().for_each(|friends| draw.shuffle(friends));
    let lines = friendships.iter().map(|[a, b]| format!("{a} {b}\n")).join("");
    format!("{pupils} {}\n{lines}", friendships.len())
}
