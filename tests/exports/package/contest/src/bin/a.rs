use mylib::{chmin, grid::adj4};
use proconio::{
    input,
    marker::{Bytes, Usize1},
};
fn main() {
    input! { h: usize, w: usize, s: (Usize1, Usize1), g: (Usize1, Usize1), c: [Bytes; h] }
    let mut d = vec![vec![u32::MAX; w]; h];
    d[s.0][s.1] = 0;
    let mut q = std::collections::VecDeque::from([s]);
    while let Some((r, k)) = q.pop_front() {
        for (y, x) in adj4(r, k, h, w) {
            if c[y][x] == b'.' && chmin!(d[y][x], d[r][k] + 1) {
                q.push_back((y, x));
            }
        }
    }
    println!("{}", d[g.0][g.1]);
}
