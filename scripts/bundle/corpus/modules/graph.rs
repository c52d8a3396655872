//! Uses a dependency from below the crate's root.

use proconio::{input as read, source::line::LineSource};

pub struct Graph(Vec<(usize, usize)>);

impl Graph {
    pub fn parse(text: &str) -> Self {
        read! { from LineSource::from(text), edges: [(usize, usize)] }
        Graph(edges)
    }

    pub fn degrees(&self) -> [usize; crate::settings::NODES] {
        let mut degrees = [0; crate::settings::NODES];
        for &(from, to) in &self.0 {
            degrees[from] += 1;
            degrees[to] += 1;
        }
        degrees
    }
}
