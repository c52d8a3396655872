// Code that depends on the width of a pointer.
use proconio::input;
use rustc_hash::{FxHashMap, FxHashSet};
fn main() {
    input! { a: [u64] }
    let mut m = FxHashMap::default();
    for &x in &a {
        *m.entry(x).or_insert(0) += 1;
    }
    let s: FxHashSet<_> = a.iter().map(|x| x.to_string()).collect();
    println!("{} {}", m[&5], s.len());
}
