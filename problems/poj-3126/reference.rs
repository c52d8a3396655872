//! Prime Path with no queue. Primes that fit one pattern, such as `1?33`, are one change apart, so
//! relax the distances within each such group until none falls.

use itertools::{iproduct, Itertools};
use proconio::input;

const FAR: u32 = 10_000;

fn main() {
    input! { cases: [(usize, usize)] }
    let primes = (1000..10_000).filter(|number| (2..100).all(|divisor| number % divisor != 0));
    let groups = iproduct!(primes, 0..4).map(|(prime, place): (usize, usize)| {
        let mut pattern = prime.to_string().into_bytes();
        pattern[place] = b'?';
        (pattern, prime)
    });
    let groups = groups.into_group_map().into_values().collect_vec();

    for (start, goal) in cases {
        let mut changes = vec![FAR; 10_000];
        changes[start] = 0;
        let mut has_fallen = true;
        while std::mem::take(&mut has_fallen) {
            for group in &groups {
                let by_group = group.iter().map(|&prime| changes[prime]).min().unwrap() + 1;
                for &prime in group {
                    has_fallen |= by_group < changes[prime];
                    changes[prime] = changes[prime].min(by_group);
                }
            }
        }
        match changes[goal] {
            FAR => println!("Impossible"),
            fewest => println!("{fewest}"),
        }
    }
}
