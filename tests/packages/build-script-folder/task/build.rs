fn main() {
    let list = std::fs::read_to_string("../primes.txt").unwrap();
    let out = std::env::var("OUT_DIR").unwrap();
    std::fs::write(format!("{out}/primes.rs"), format!("const PRIMES: &[usize] = &[{list}];"))
        .unwrap();
}
