// Weighted adjacency lists: n nodes, 25 n random two-way edges.
fn main() {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).unwrap();
    let n: usize = s.trim().parse().unwrap();
    let mut x = 88172645463325252u64;
    let mut random = |m: usize| {
        x ^= x << 13;
        x ^= x >> 7;
        x ^= x << 17;
        (x % m as u64) as usize
    };
    let mut g: Vec<Vec<(usize, u64)>> = vec![Vec::new(); n];
    for w in 0..25 * n as u64 {
        let (a, b) = (random(n), random(n));
        g[a].push((b, w));
        g[b].push((a, w));
    }
    println!("{}", g.iter().map(Vec::len).sum::<usize>());
}
