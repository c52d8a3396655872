// Modules that `#[path]` and features choose.
use once_cell::sync::{Lazy, OnceCell};
static F: Lazy<Vec<u64>> = Lazy::new(|| {
    (1..20)
        .scan(1, |s, x| {
            *s *= x;
            Some(*s)
        })
        .collect()
});
static N: OnceCell<usize> = OnceCell::new();
fn main() {
    proconio::input!(n: usize);
    N.set(n).unwrap();
    println!("{}", F[*N.get().unwrap()]);
}
