// A visited set that takes under half of a 64 MB limit natively.
fn main() {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    let n: usize = s.trim().parse().unwrap();
    let mut seen = std::collections::HashSet::new();
    for i in 0..n as u64 {
        seen.insert(i);
    }
    println!("{}", seen.len());
}
