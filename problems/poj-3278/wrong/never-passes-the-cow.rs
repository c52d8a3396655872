// Mistake: never goes past the cow, though doubling past it and stepping back can be quicker.

use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { farmer: usize, cow: usize }
    let last = farmer.max(cow);
    let mut seen = vec![false; last + 1];
    let mut queue = VecDeque::from([(farmer, 0)]);
    seen[farmer] = true;
    while let Some((at, minutes)) = queue.pop_front() {
        if at == cow {
            return println!("{minutes}");
        }
        for next in [at.saturating_sub(1), at + 1, 2 * at] {
            if next <= last && !seen[next] {
                seen[next] = true;
                queue.push_back((next, minutes + 1));
            }
        }
    }
}
