//! Stock `input!` on standard input, with every marker and every shape of value.

use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::{input, is_stdin_empty, read_value};

fn main() {
    input! {
        count: usize,
        edges: [(Usize1, Usize1); count],
        offset: Isize1,
        mut word: Chars,
        rows: [Bytes; 2],
        jagged: [[i64]; 2],
        (name, weight): (String, f64),
    }
    word.reverse();
    println!("{edges:?} {offset} {word:?} {rows:?} {jagged:?} {name} {weight}");
    while !is_stdin_empty() {
        println!("{}", read_value!(u32) * 2);
    }
}
