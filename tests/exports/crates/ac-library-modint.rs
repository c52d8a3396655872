// Operators that macros write, and a modulus in a static.
use ac_library::ModInt;
use proconio::input;
fn main() {
    input! { n: u64, m: u32 }
    ModInt::set_modulus(m);
    println!("{}", ModInt::new(2).pow(n) - 5);
}
