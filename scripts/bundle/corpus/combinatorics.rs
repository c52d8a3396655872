//! The itertools adaptors that enumerate. `permutations` needs repairs in edition 2024.

use itertools::Itertools;

fn main() {
    for order in (1..=3).permutations(3) {
        println!("{}", order.iter().join(" "));
    }
    println!("{:?}", (1..=4).combinations(2).collect_vec());
    println!("{}", (1..=3).combinations_with_replacement(2).count());
    println!("{:?}", "abc".chars().powerset().map(String::from_iter).collect_vec());
    println!("{:?}", [0..2, 0..3].into_iter().multi_cartesian_product().last());
}
