//! Rules that follow a hidden order. Some inputs have one more, which closes a cycle.

use itertools::{chain, Itertools};
use judge_aids::{generator, Draw};

const COURSES: usize = 100_000;
const RULES: usize = 200_000;

fn main() {
    generator(
        random,
        &[
            ("chain", |draw| schedule(draw, COURSES, steps(1))),
            ("long-cycle", |draw| schedule(draw, COURSES, chain!(steps(1), [(COURSES, 2)]))),
            ("all-before-one", |draw| schedule(draw, COURSES, (1..COURSES).map(|a| (a, COURSES)))),
            ("one-before-all", |draw| schedule(draw, COURSES, (2..=COURSES).map(|b| (1, b)))),
            ("many-paths", |draw| schedule(draw, COURSES, chain!(steps(1), steps(2)))),
            ("most-rules", |draw| {
                let rules = draw.repeat(RULES, |draw| forward(draw, COURSES, COURSES));
                schedule(draw, COURSES, rules)
            }),
        ],
    );
}

fn random(draw: &mut Draw) -> String {
    // More courses catch nothing that the worst cases do not.
    let courses = draw.scaled(2, 2000);
    let (count, reach) = (draw.usize(1..=2 * courses), draw.one_of(&[2, 5, courses]));
    let mut rules = draw.repeat(count, |draw| forward(draw, courses, reach));
    if draw.chance(0.3) {
        // Follow the rules for a while, and lead back from there. After no step that is `a a`.
        let first = draw.one_of(&rules).0;
        let next = |&course: &usize| rules.iter().find(|rule| rule.0 == course).map(|rule| rule.1);
        let last = std::iter::successors(Some(first), next).take(draw.usize(1..=8)).last();
        rules.extend(last.map(|last| (last, first)));
    }
    schedule(draw, courses, rules)
}

/// Each course comes before the one that is so many places later.
fn steps(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=COURSES - length).map(move |a| (a, a + length))
}

/// A rule that keeps the hidden order. A short `reach` makes long chains and repeated rules.
fn forward(draw: &mut Draw, courses: usize, reach: usize) -> (usize, usize) {
    let a = draw.usize(1..courses);
    (a, draw.usize(a + 1..=courses.min(a + reach)))
}

/// These rules in any order, with the courses renumbered.
fn schedule(
    draw: &mut Draw,
    courses: usize,
    rules: impl IntoIterator<Item = (usize, usize)>,
) -> String {
    let mut names = (0..=courses).collect_vec();
    draw.shuffle(&mut names[1..]);
    let mut lines =
        rules.into_iter().map(|(a, b)| format!("{} {}\n", names[a], names[b])).collect_vec();
    draw.shuffle(&mut lines);
    format!("{courses} {}\n{}", lines.len(), lines.concat())
}
