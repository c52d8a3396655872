//! Building Teams by union-find. Item `2 * p` is the team of pupil p, and `2 * p + 1` the other team.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { pupils: usize, friendships: [(Usize1, Usize1)] }
    let mut parents = (0..2 * pupils).collect_vec();
    for (a, b) in friendships {
        for (own, other) in [(2 * a, 2 * b + 1), (2 * b, 2 * a + 1)] {
            let own = root(&mut parents, own);
            parents[own] = root(&mut parents, other);
        }
    }

    let roots = (0..2 * pupils).map(|item| root(&mut parents, item)).collect_vec();
    if roots.iter().tuples().any(|(own, other)| own == other) {
        return println!("IMPOSSIBLE");
    }
    let teams = roots.iter().tuples().map(|(own, other)| if own < other { 1 } else { 2 });
    println!("{}", teams.format(" "));
}

fn root(parents: &mut [usize], mut item: usize) -> usize {
    while parents[item] != item {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    item
}
