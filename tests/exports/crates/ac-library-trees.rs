// The program implements the library's traits.
use ac_library::{FenwickTree, LazySegtree, MapMonoid, Max, Min, Monoid, Segtree};
use proconio::input;
struct F;
impl MapMonoid for F {
    type M = Min<i64>;
    type F = i64;
    fn identity_map() -> i64 {
        0
    }
    fn mapping(f: &i64, x: &<Self::M as Monoid>::S) -> i64 {
        x.saturating_add(*f)
    }
    fn composition(f: &i64, g: &i64) -> i64 {
        f + g
    }
}
fn main() {
    input! { n: usize, a: [i64; n] }
    let s = Segtree::<Max<_>>::from(a.clone());
    let mut t = FenwickTree::new(n, 0i64);
    t.add(1, a[0]);
    let mut l: LazySegtree<F> = a.into();
    l.apply_range(0..3, 5);
    println!("{} {} {} {}", s.prod(1..4), t.sum(..), l.all_prod(), s.max_right(0, |&x| x < 4));
}
