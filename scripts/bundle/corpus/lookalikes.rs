//! Names that also occur in the libraries, and must neither clash with them nor drag them in.

#![forbid(unsafe_code)]

#[macro_use]
extern crate proconio;
extern crate itertools as tools;

use tools::Itertools as _;

/// proconio calls the standard macro of this name with other arguments.
macro_rules! concat {
    ($left:expr => $right:expr) => {
        format!("{}{}", $left, $right)
    };
}

mod itertools {
    pub fn chunks(values: &[u32]) -> Vec<u32> {
        values.chunks(2).map(|pair| pair.iter().sum()).collect()
    }
}

mod reader {
    pub fn input() -> Vec<u32> {
        input! { values: [u32] }
        values
    }
}

fn main() {
    let sums = itertools::chunks(&reader::input());
    let words: Vec<_> = sums.iter().map(|sum| concat!("#" => sum)).collect();
    println!("{} {} {:?}", words.join(" "), words.len(), words.get(1));
    println!("{}", sums.iter().all_equal());
}
