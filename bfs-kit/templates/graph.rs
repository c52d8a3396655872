//! The layers of a graph given by its edges.
//!
//! Task: read `nodes edges` and the undirected edges `a b`, from 1. Print a line for each distance
//! from node 1, with the nodes at that distance in order.
//! Use it on any unweighted graph, and when work is due once a layer. Cost: O(nodes + edges), and
//! this task's sorting.

fn main() {
    // EDIT: the input.
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next_number = || numbers.next().unwrap();
    let (nodes, edges) = (next_number(), next_number());
    let mut neighbours = vec![Vec::new(); nodes + 1];
    for _ in 0..edges {
        let (a, b) = (next_number(), next_number());
        neighbours[a].push(b);
        // EDIT: leave this line out if the edges are one-way.
        neighbours[b].push(a);
    }

    let mut seen = vec![false; nodes + 1];
    seen[1] = true;
    let mut layer = vec![1];
    let mut output = String::new();
    while !layer.is_empty() {
        // EDIT: what to do with a layer.
        layer.sort_unstable();
        output += &layer.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        output.push('\n');

        let mut next_layer = Vec::new();
        for node in layer {
            for &next in &neighbours[node] {
                if !seen[next] {
                    seen[next] = true;
                    next_layer.push(next);
                }
            }
        }
        layer = next_layer;
    }
    print!("{output}");
}
