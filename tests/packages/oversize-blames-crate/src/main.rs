// The test pastes a large library below this.
fn main() {
    proconio::input! { n: u64 }
    println!("{}", n + 1);
}
