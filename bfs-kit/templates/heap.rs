//! The cheapest way when moves have different costs, by Dijkstra's method.
//!
//! Task: read `nodes edges` and the undirected edges `a b cost`, from 1.
//! Print the least cost from node 1 to the last node, or -1.
//! Use it when a move may cost any amount that is not negative.
//! Cost: O(edges * log(edges)).
//! See: problems/poj-3635/src/main.rs

use std::cmp::Reverse;
use std::collections::BinaryHeap;

type Words<'a> = std::iter::Peekable<std::str::SplitWhitespace<'a>>;

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace().peekable();
    // EDIT: for many cases, put this in `while words.peek().is_some() {}`.
    println!("{}", solve(words));
}

fn solve(words: &mut Words) -> String {
    // EDIT: the input. If the edges are one-way, leave out the second push.
    let (nodes, edges) = (number(words), number(words));
    let mut neighbours = vec![Vec::new(); nodes + 1];
    for _ in 0..edges {
        let (a, b) = (number(words), number(words));
        let cost: u64 = words.next().unwrap().parse().unwrap();
        neighbours[a].push((b, cost));
        neighbours[b].push((a, cost));
    }
    let (start, goal) = (1, nodes);

    let mut least = vec![u64::MAX; nodes + 1];
    least[start] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((spent, node))) = heap.pop() {
        // A cheaper way to this node has left the heap already.
        if spent > least[node] {
            continue;
        }
        if node == goal {
            return spent.to_string();
        }
        // EDIT: the moves, and what each costs.
        for &(next, cost) in &neighbours[node] {
            if spent + cost < least[next] {
                least[next] = spent + cost;
                heap.push(Reverse((spent + cost, next)));
            }
        }
    }
    "-1".to_string()
}
