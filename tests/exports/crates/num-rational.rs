// Macros write most impls of num, and `BigInt` must stay out.
use num::rational::Ratio;
use proconio::input;
fn main() {
    input! { a: i64, b: i64 }
    let r = Ratio::new(a, b) + Ratio::new(1, 6);
    println!("{} {}", r, r.floor().to_integer());
}
