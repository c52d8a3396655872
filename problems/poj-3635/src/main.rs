//! # Full Tank?
//!
//! Each city sells fuel at its own price, and a unit of distance burns a unit of fuel. For each query,
//! print the least money that takes a car from one city to another, or `impossible`.
//!
//! **Idea.** A state is a city and the fuel in the tank. One move buys a single unit, for the city's
//! price. Another drives along a road, for no money. The costs differ, so the oldest state is no longer
//! the cheapest: put a heap in place of the queue. This is Dijkstra's method. While a state waits,
//! a cheaper way to it may turn up, so its cost is final only when it leaves the heap.
//!
//! ```text
//! (city, fuel) --- buy a unit, for the price ---> (city, fuel + 1)
//!              --- drive a road, for nothing ---> (next, fuel - length)
//! ```
//!
//! **Cost.** A query has O(tank x (cities + roads)) moves, and each may push one state on the heap,
//! in logarithmic time.

use bfs_kit::{between, Int};
use proconio::input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MAX_CITIES: usize = 10_000;
const MAX_ROADS: usize = 100_000;
const MAX_TANK: usize = 1000;
/// The cap on a price, on a road's length and on the number of queries.
const MAX_NUMBER: usize = 1_000_000;

struct City {
    price: u64,
    /// The city at the other end of each road, and its length.
    roads: Vec<(usize, usize)>,
}

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, count: Int<1, MAX_CITIES>, roads: Int<0, MAX_ROADS> }
    let last = count - 1;
    let mut cities = Vec::new();
    for _ in 0..count {
        input! { from &mut input, price: Int<0, MAX_NUMBER> }
        cities.push(City { price: price as u64, roads: Vec::new() });
    }
    for _ in 0..roads {
        input! { from &mut input, a: with between(0, last), b: with between(0, last) }
        input! { from &mut input, length: Int<0, MAX_NUMBER> }
        cities[a].roads.push((b, length));
        cities[b].roads.push((a, length));
    }

    input! { from &mut input, queries: Int<0, MAX_NUMBER> }
    for _ in 0..queries {
        input! { from &mut input, tank: Int<0, MAX_TANK> }
        input! { from &mut input, start: with between(0, last), goal: with between(0, last) }
        match least_money(&cities, tank, start, goal) {
            Some(money) => writeln!(output, "{money}"),
            None => writeln!(output, "impossible"),
        }
    }
}

fn least_money(cities: &[City], tank: usize, start: usize, goal: usize) -> Option<u64> {
    // The least money so far for each city and each amount of fuel.
    let mut least = vec![vec![u64::MAX; tank + 1]; cities.len()];
    // Like `priority_queue`, it gives the largest first. `Reverse` makes that the cheapest,
    // since tuples compare by their first part, which is the money.
    let mut heap = BinaryHeap::new();
    least[start][0] = 0;
    heap.push(Reverse((0, start, 0)));
    while let Some(Reverse((spent, city, fuel))) = heap.pop() {
        if spent > least[city][fuel] {
            continue; // A cheaper way to this state has left the heap already.
        }
        if city == goal {
            return Some(spent);
        }
        let after_buying = spent + cities[city].price;
        if fuel < tank && after_buying < least[city][fuel + 1] {
            least[city][fuel + 1] = after_buying;
            heap.push(Reverse((after_buying, city, fuel + 1)));
        }
        for &(next, length) in &cities[city].roads {
            if length <= fuel && spent < least[next][fuel - length] {
                least[next][fuel - length] = spent;
                heap.push(Reverse((spent, next, fuel - length)));
            }
        }
    }
    None
}
