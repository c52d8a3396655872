// A table of 72 MB, on a judge that allows 64, of which a third is touched.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: usize = text.trim().parse().unwrap();
    let mut seen = vec![0u64; n * n];
    for i in 0..n {
        seen[i * (n + 1)] = i as u64;
    }
    println!("{}", (0..n).map(|i| std::hint::black_box(&seen)[i * (n + 1)]).sum::<u64>());
}
