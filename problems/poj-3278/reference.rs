//! The cow by recursion on its position, from the last move back to the first, with no search.

use proconio::{input, is_stdin_empty};

fn main() {
    while !is_stdin_empty() {
        input! { farmer: u32, cow: u32 }
        println!("{}", minutes(farmer, cow));
    }
}

fn minutes(farmer: u32, cow: u32) -> u32 {
    let on_foot = farmer.abs_diff(cow);
    if cow <= farmer || cow == 1 {
        on_foot
    } else if cow & 1 == 0 {
        on_foot.min(1 + minutes(farmer, cow / 2))
    } else {
        // No doubling ends on an odd point, so the last move is a step from either side.
        1 + minutes(farmer, cow - 1).min(minutes(farmer, cow + 1))
    }
}
