//! The route by Dijkstra's algorithm from the last computer, over one sorted set of links.

use itertools::Itertools;
use proconio::input;
use std::collections::BTreeSet;

fn main() {
    input! { last: usize, links: [(usize, usize)] }
    let links: BTreeSet<_> = links.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();

    // For each computer, the next one on its way to the last.
    let mut onwards = vec![None; last + 1];
    let mut waiting = BTreeSet::from([(0, last, last)]);
    while let Some((distance, computer, next)) = waiting.pop_first() {
        if onwards[computer].is_none() {
            onwards[computer] = Some(next);
            let own_links = links.range((computer, 0)..(computer + 1, 0));
            waiting.extend(own_links.map(|&(_, other)| (distance + 1, other, computer)));
        }
    }

    if onwards[1].is_none() {
        return println!("IMPOSSIBLE");
    }
    let route = std::iter::successors(Some(1), |&at| onwards[at].filter(|_| at != last));
    println!("{}\n{}", route.clone().count(), route.format(" "));
}
