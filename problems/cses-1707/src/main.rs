//! # Graph Girth
//!
//! Print the number of edges in the shortest cycle of an undirected graph, or -1 if it has none.
//!
//! **Idea.** An edge to a vertex that is already reached, other than the parent, is a second way to
//! that vertex. The two ways make a round trip from the start: the distances of both ends, plus 1.
//! The ways may begin alike, so the cycle in that trip may be shorter, but it is never longer. From
//! a start on the shortest cycle, the shortest trip is exactly that cycle. So try every start.
//!
//! ```text
//! 1 - 2 - 3      The edge 3 - 4 closes the trip.
//!      \ /       From 1 it has 2 + 2 + 1 = 5 edges, because 1 - 2 counts twice.
//!       4        From 2 it has 1 + 1 + 1 = 3 edges, and is the cycle itself.
//! ```
//!
//! **Cost.** O(vertices × (vertices + edges)).

use bfs_kit::{between, Int, Queue};
use proconio::input;

const MAX_VERTICES: usize = 25_000;
const MAX_EDGES: usize = 50_000;
const NO_PARENT: usize = 0;
const NO_CYCLE: u32 = u32::MAX;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, vertices: Int<1, MAX_VERTICES>, edges: Int<0, MAX_EDGES> }
    // Vertices count from 1, so list 0 stays empty.
    let mut neighbours = vec![Vec::new(); vertices + 1];
    for _ in 0..edges {
        input! { from &mut input, a: with between(1, vertices), b: with between(1, vertices) }
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let mut shortest = NO_CYCLE;
    for start in 1..=vertices {
        shortest = shortest_trip(&neighbours, start, shortest);
    }
    if shortest == NO_CYCLE {
        writeln!(output, "-1");
    } else {
        writeln!(output, "{shortest}");
    }
}

/// The length of the shortest round trip from `start`, or `shortest` if none beats that.
fn shortest_trip(neighbours: &[Vec<usize>], start: usize, mut shortest: u32) -> u32 {
    let mut distances = vec![None; neighbours.len()];
    let mut queue = Queue::new();
    distances[start] = Some(0);
    queue.push((start, NO_PARENT, 0));
    while let Some((vertex, parent, distance)) = queue.pop() {
        // The first trip that closes may be 1 too long. Go on while a layer can close a shorter one.
        // An edge to the layer before has been seen from its other end, so no new trip is below this.
        if 2 * distance + 1 >= shortest {
            break;
        }
        for &next in &neighbours[vertex] {
            match distances[next] {
                None => {
                    distances[next] = Some(distance + 1);
                    queue.push((next, vertex, distance + 1));
                }
                Some(_) if next == parent => {} // Going back along the same edge is no cycle.
                Some(way_back) => shortest = shortest.min(distance + 1 + way_back),
            }
        }
    }
    shortest
}
