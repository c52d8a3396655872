// Each of these crates names a corner of `std` that a solution itself seldom does.
use hashbag::HashBag;
use lazy_static::lazy_static;
use multimap::MultiMap;
use once_cell::sync::Lazy;

static SQUARES: Lazy<Vec<usize>> = Lazy::new(|| (0..20).map(|side| side * side).collect());

lazy_static! {
    static ref CUBES: Vec<usize> = (0..20).map(|side| side * side * side).collect();
}

fn main() {
    proconio::input! { side: usize }
    let digits: HashBag<usize> = SQUARES.iter().map(|square| square % 10).collect();
    let mut powers = MultiMap::new();
    powers.insert(side, SQUARES[side]);
    powers.insert(side, CUBES[side]);
    println!("{} {:?}", digits.contains(&1), powers.get_vec(&side).unwrap());
}
