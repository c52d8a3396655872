// Few of these imports are used, and the `cfg` hides code that might use the others.
#![allow(unused_imports, non_snake_case, dead_code, unused_macros)]
use ac_library::*;
use itertools::Itertools;
use num::*;
use proconio::{fastout, input, marker::*};
use rand::prelude::*;
use superslice::*;
macro_rules! debug { ($($a:expr),*) => { #[cfg(not(ONLINE_JUDGE))] eprintln!(concat!($("| ", stringify!($a), "={:?} "),*), $(&$a),*); }; }
#[fastout]
fn main() {
    input! { N: usize, A: [i64; N] }
    debug!(N, A);
    println!("{}", A.iter().map(|x| x.abs().pow(2)).join(" "));
}
