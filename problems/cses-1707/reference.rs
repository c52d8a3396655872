//! Graph Girth by edges: a cycle is its last edge, and a path between its ends among the earlier edges.

use proconio::{input, marker::Usize1};

fn main() {
    input! { vertices: usize, edges: [(Usize1, Usize1)] }
    let mut earlier = vec![Vec::new(); vertices];
    let mut cycles = Vec::new();
    for (a, b) in edges {
        cycles.extend(distance(&earlier, a, b).map(|path| path + 1));
        earlier[a].push(b);
        earlier[b].push(a);
    }
    println!("{}", cycles.into_iter().min().unwrap_or(-1));
}

fn distance(neighbours: &[Vec<usize>], from: usize, to: usize) -> Option<i32> {
    let mut seen = vec![false; neighbours.len()];
    seen[from] = true;
    let (mut layer, mut steps) = (vec![from], 0);
    while !seen[to] && !layer.is_empty() {
        let around = layer.iter().flat_map(|&vertex| &neighbours[vertex]).copied();
        layer = around.filter(|&next| !std::mem::replace(&mut seen[next], true)).collect();
        steps += 1;
    }
    seen[to].then_some(steps)
}
