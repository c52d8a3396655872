//! Several files, found in every way that rustc finds them, with renamed and glob imports.

mod graph;
mod report;
#[path = "limits.rs"]
mod settings;

use graph::*;
use report::{self as output, table::render as tabulate};

fn main() {
    // This comment must reach the judge.
    let graph = Graph::parse(include_str!("edges.txt"));
    println!("{}", output::title());
    println!("{}", tabulate(&graph.degrees()));
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_loop_counts_twice() {
        assert_eq!(super::Graph::parse("1 0 0").degrees()[0], 2);
    }
}
