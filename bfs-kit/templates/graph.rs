//! The layers of a graph given by its edges.
//!
//! Task: read `nodes edges` and the undirected edges `a b`, from 1. Print a
//! line for each distance from node 1, with the nodes there in order.
//! Use it on any unweighted graph, and when work is due once a layer.
//! Cost: O(nodes + edges), and this task's sorting.
//! See: problems/cses-1667/src/main.rs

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
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let mut seen = vec![false; nodes + 1];
    seen[1] = true;
    let (mut layer, mut lines) = (vec![1], Vec::new());
    while !layer.is_empty() {
        // EDIT: what to do with a layer.
        layer.sort_unstable();
        let names: Vec<_> = layer.iter().map(usize::to_string).collect();
        lines.push(names.join(" "));

        for node in std::mem::take(&mut layer) {
            for &next in &neighbours[node] {
                if !seen[next] {
                    seen[next] = true;
                    layer.push(next);
                }
            }
        }
    }
    lines.join("\n")
}
