// An extension trait from a crate of edition 2015.
use proconio::input;
use superslice::Ext;
fn main() {
    input! { n: usize, a: [u32; n] }
    let mut dp = vec![];
    for &x in &a {
        let i = dp.lower_bound(&x);
        if i == dp.len() {
            dp.push(x)
        } else {
            dp[i] = x
        }
    }
    let mut p = vec![1, 2, 3];
    let mut c = 1;
    while p.next_permutation() {
        c += 1
    }
    println!("{} {c} {}", dp.len(), dp.upper_bound_by_key(&4, |x| *x));
}
