//! The problem in your own words, the idea, and its cost.

// bfs-kit (Grid, Queue, Bfs), proconio and itertools are all ready to use.
use proconio::input;

fn main() {
    input! { numbers: [i64] }
    println!("{}", solve(&numbers));
}

fn solve(numbers: &[i64]) -> i64 {
    todo!("the answer for {numbers:?}")
}
