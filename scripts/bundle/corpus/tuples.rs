//! The parts of itertools whose impls are written by macros, and its own macros.

use itertools::{Itertools, chain, iproduct, izip, multizip};

fn main() {
    let values = [3, 1, 4, 1, 5, 9];
    let rises = values.iter().tuple_windows().filter(|(a, b)| a < b).count();
    let sums = values.iter().tuples().map(|(a, b, c)| a + b + c).collect_vec();
    let (first, second) = values.iter().take(2).collect_tuple().unwrap();
    println!("{rises} {sums:?} {first} {second}");

    let pairs: Vec<(_, _)> = (1..4).tuple_combinations().collect();
    let (left, right): (Vec<_>, Vec<_>) = pairs.into_iter().multiunzip();
    println!("{:?}", multizip((&left, &right, 7..)).collect_vec());
    println!("{:?}", izip!(&left, &right, "xyz".chars()).collect_vec());
    println!("{:?}", iproduct!(0..2, 0..2, ['a', 'b']).collect_vec());
    println!("{:?}", chain!(left, [0], right).collect_vec());
}
