//! Shortest paths in a random graph, with the ordered collections and the sorts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

type Graph = Vec<Vec<(usize, u64)>>;

fn random_graph(nodes: usize) -> Graph {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let mut edges = || (0..below(6)).map(|_| (below(nodes), below(1000) as u64)).collect();
    (0..nodes).map(|_| edges()).collect()
}

fn hops(graph: &Graph, start: usize) -> Vec<Option<u32>> {
    let mut hops = vec![None; graph.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((node, count)) = queue.pop_front() {
        if hops[node].is_none() {
            hops[node] = Some(count);
            queue.extend(graph[node].iter().map(|&(next, _)| (next, count + 1)));
        }
    }
    hops
}

fn distances(graph: &Graph, start: usize) -> BTreeMap<usize, u64> {
    let mut distances = BTreeMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((distance, node))) = heap.pop() {
        if *distances.entry(node).or_insert(distance) == distance {
            let edges = graph[node].iter().filter(|(next, _)| !distances.contains_key(next));
            heap.extend(edges.map(|&(next, cost)| Reverse((distance + cost, next))));
        }
    }
    distances
}

fn main() {
    let graph = random_graph(3000);
    let start = (0..graph.len()).max_by_key(|&node| graph[node].len()).unwrap();
    let hops = hops(&graph, start);
    println!("{:?}", hops.iter().collect::<BTreeSet<_>>());

    let mut distances = distances(&graph, start);
    distances.retain(|node, _| node % 3 != 0);
    println!("{:?}", distances.range(100..130).collect::<Vec<_>>());

    let mut nodes: Vec<_> = distances.keys().copied().collect();
    nodes.sort_by_key(|&node| hops[node]);
    println!("{:?}", &nodes[..40]);
    let mut names: Vec<_> = distances.values().map(u64::to_string).collect();
    names.sort_unstable();
    names.dedup();
    println!("{} {:?}", names[..40].join(","), names.binary_search(&"2500".into()));
}
