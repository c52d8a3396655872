// The height of a tree that is one long path, by plain recursion on the main thread.
use proconio::input;

fn height(children: &[Vec<usize>], node: usize) -> u32 {
    let mut tallest = 0;
    for &child in &children[node] {
        tallest = tallest.max(height(children, child));
    }
    tallest + 1
}

fn main() {
    input! { nodes: usize }
    let children: Vec<Vec<usize>> =
        (1..=nodes).map(|next| (next..nodes).take(1).collect()).collect();
    println!("{}", height(&children, 0));
}
