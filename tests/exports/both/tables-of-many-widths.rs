// 100 cases, each of which builds a table and frees it whole.
fn main() {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    let n: usize = s.trim().parse().unwrap();
    let mut sum = 0u64;
    for cols in 1..=100 {
        let table = std::hint::black_box(vec![vec![1u32; cols]; n]);
        sum += table[n - 1][cols - 1] as u64;
    }
    println!("{sum}");
}
