// A small part of a large crate, which has a `cfg` on generic parameters.
use petgraph::unionfind::UnionFind;
use proconio::{input, marker::Usize1};
fn main() {
    input! { n: usize, m: usize, e: [(Usize1, Usize1); m] }
    let mut u = UnionFind::new(n);
    for (a, b) in e {
        u.union(a, b);
    }
    println!("{} {:?}", u.equiv(0, 2), u.into_labeling());
}
