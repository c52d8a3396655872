//! Full Tank? with no heap, by Bellman and Ford's method. Each city has a table of the least money
//! for each amount of fuel. Carry the tables that have changed along the roads, until none does.

use proconio::input;

const FAR: u64 = u64::MAX / 2;

fn main() {
    input! {
        cities: usize, count: usize, prices: [u64; cities],
        roads: [(usize, usize, usize); count], queries: [(usize, usize, usize)],
    }
    let mut roads_from = vec![Vec::new(); cities];
    for (a, b, length) in roads {
        roads_from[a].push((b, length));
        roads_from[b].push((a, length));
    }

    for (tank, start, goal) in queries {
        let mut tables = vec![vec![FAR; tank + 1]; cities];
        let mut has_changed = vec![false; cities];
        (tables[start][0], has_changed[start]) = (0, true);
        while has_changed.contains(&true) {
            for city in 0..cities {
                if !std::mem::take(&mut has_changed[city]) {
                    continue;
                }
                let mut filled = tables[city].clone();
                for fuel in 1..=tank {
                    filled[fuel] = filled[fuel].min(filled[fuel - 1] + prices[city]);
                }
                for &(next, length) in &roads_from[city] {
                    for (known, &money) in tables[next].iter_mut().zip(filled.iter().skip(length)) {
                        has_changed[next] |= money < *known;
                        *known = money.min(*known);
                    }
                }
            }
        }
        match tables[goal].iter().min() {
            Some(&money) if money < FAR => println!("{money}"),
            _ => println!("impossible"),
        }
    }
}
