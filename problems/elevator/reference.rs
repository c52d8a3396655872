//! The elevator by Floyd-Warshall, which finds the presses between all pairs of floors in O(n^3).

use proconio::{input, is_stdin_empty, marker::Usize1};

const NEVER: u32 = u32::MAX / 2;

fn main() {
    while !is_stdin_empty() {
        input! { floors: usize }
        if floors == 0 {
            break;
        }
        input! { from: Usize1, to: Usize1, jumps: [usize; floors] }

        // Floors above the top are nodes too, but no press leads to them or away.
        let nodes = floors.max(from + 1).max(to + 1);
        let mut presses = vec![vec![NEVER; nodes]; nodes];
        for (a, row) in presses.iter_mut().enumerate() {
            for (b, count) in row.iter_mut().enumerate() {
                if a == b {
                    *count = 0;
                } else if a < floors && b < floors && a.abs_diff(b) == jumps[a] {
                    *count = 1;
                }
            }
        }
        for via in 0..nodes {
            let onwards = presses[via].clone();
            for row in &mut presses {
                let to_via = row[via];
                for (count, from_via) in row.iter_mut().zip(&onwards) {
                    *count = (*count).min(to_via + from_via);
                }
            }
        }
        println!("{}", if presses[from][to] < NEVER { presses[from][to].into() } else { -1_i64 });
    }
}
