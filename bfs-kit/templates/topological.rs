//! An order of a graph's nodes in which every edge leads forward.
//!
//! Task: read `nodes edges` and the one-way edges `a b`, from 1. Print the
//! nodes in such an order, or -1 if a cycle rules one out.
//! Use it when things must wait for others, and to find whether there is a
//! cycle.
//! Cost: O(nodes + edges).
//! See: problems/cses-1679/src/main.rs

use std::collections::VecDeque;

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
    // EDIT: the input.
    let (nodes, edges) = (number(words), number(words));
    let mut later = vec![Vec::new(); nodes + 1];
    let mut in_degree = vec![0; nodes + 1];
    for _ in 0..edges {
        let (a, b) = (number(words), number(words));
        later[a].push(b);
        in_degree[b] += 1;
    }

    let is_free = |&node: &usize| in_degree[node] == 0;
    let mut queue: VecDeque<_> = (1..=nodes).filter(is_free).collect();
    let mut order = Vec::new();
    while let Some(node) = queue.pop_front() {
        // EDIT: what to do with a node, now that all before it are done.
        order.push(node.to_string());

        for &next in &later[node] {
            in_degree[next] -= 1;
            if in_degree[next] == 0 {
                queue.push_back(next);
            }
        }
    }
    // A node on a cycle never joins the queue.
    if order.len() < nodes {
        return "-1".to_string();
    }
    order.join(" ")
}
