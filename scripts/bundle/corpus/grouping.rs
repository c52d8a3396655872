//! A spread of everyday itertools methods through a glob import, and `either` behind them.

use itertools::*;

fn main() {
    let words = ["pear", "fig", "plum", "fig", "apple", "kiwi"];
    println!("{}", words.iter().unique().sorted().format(", "));
    println!("{:?}", sorted(words.iter().counts()).collect_vec());
    println!("{:?}", words.iter().positions(|word| word.len() == 3).collect_vec());
    for (length, group) in
        &words.iter().sorted_by_key(|word| word.len()).chunk_by(|word| word.len())
    {
        println!("{length}: {}", group.dedup().join("+"));
    }
    if let MinMaxResult::MinMax(first, last) = words.iter().minmax() {
        println!("{first} to {last}");
    }
    let (short, long): (Vec<&str>, Vec<usize>) =
        words.iter().partition_map(|word| match word.len() {
            0..=3 => Either::Left(*word),
            length => Either::Right(length),
        });
    for pair in short.iter().zip_longest(long) {
        println!("{:?}", pair.left_and_right());
    }
    println!("{:?}", kmerge([vec![1, 4], vec![2, 3]]).collect_vec());
}
