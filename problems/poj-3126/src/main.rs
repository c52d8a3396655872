//! # Prime Path
//!
//! Turn one four-digit prime into another, a digit at a time. Every number on the way must be a
//! four-digit prime too. Print the fewest changes.
//!
//! **Idea.** This is a word ladder: a state is a prime, and a move changes one digit. Do not compare
//! a prime with all the others to find its neighbours. Try each digit in each of its four places,
//! and look the result up in a table of primes, which is made once for all the cases.
//!
//! ```text
//! 1033 -> 1733 -> 3733 -> 3739 -> 3779 -> 8779 -> 8179      six changes
//! ```
//!
//! **Cost.** O(primes x 4 x 10) for a case. There are 1,061 primes of four digits.

use bfs_kit::{Cases, Int, Queue};
use proconio::input;

const SMALLEST: usize = 1000;
const LARGEST: usize = 9999;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let is_prime = sieve();
    while input.has_case(Cases::Counted) {
        input! { from &mut input, start: Int<SMALLEST, LARGEST>, goal: Int<SMALLEST, LARGEST> }
        if !is_prime[start] || !is_prime[goal] {
            input.refuse("two primes", "a number that is not prime");
        }
        match fewest_changes(&is_prime, start, goal) {
            Some(changes) => writeln!(output, "{changes}"),
            None => writeln!(output, "Impossible"),
        }
    }
}

/// The sieve of Eratosthenes: each prime crosses out its multiples.
fn sieve() -> Vec<bool> {
    let mut is_prime = vec![true; LARGEST + 1];
    is_prime[0] = false;
    is_prime[1] = false;
    for number in 2..=LARGEST {
        if is_prime[number] {
            // A smaller factor has crossed out its multiple already.
            for factor in number..=LARGEST / number {
                is_prime[number * factor] = false;
            }
        }
    }
    is_prime
}

fn fewest_changes(is_prime: &[bool], start: usize, goal: usize) -> Option<u32> {
    let mut visited = vec![false; LARGEST + 1];
    let mut queue = Queue::new();
    visited[start] = true;
    queue.push((start, 0));
    while let Some((prime, changes)) = queue.pop() {
        if prime == goal {
            return Some(changes);
        }
        for place in [1000, 100, 10, 1] {
            let old_digit = prime / place % 10;
            for digit in 0..10 {
                let next = prime - old_digit * place + digit * place;
                // A number below `SMALLEST` would begin with 0.
                if next >= SMALLEST && is_prime[next] && !visited[next] {
                    visited[next] = true;
                    queue.push((next, changes + 1));
                }
            }
        }
    }
    None
}
