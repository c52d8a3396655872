// num-traits has a build script, and `pow` is a module and a function.
use num::{abs, clamp, pow};
use num_traits::{PrimInt, Signed};
use proconio::input;
fn bits<T: PrimInt>(x: T) -> u32 {
    x.count_ones()
}
fn main() {
    input! { a: i64, b: usize }
    println!(
        "{} {} {} {} {}",
        pow(a, b),
        abs(-a),
        bits(b),
        clamp(a, 3, 4),
        Signed::is_positive(&a)
    );
}
