//! The pots with no search. An operation that undoes nothing keeps water flowing one way: fill the
//! source when it is empty, empty the target when it is full, and otherwise pour. Try both ways.

use proconio::input;

fn main() {
    input! { sizes: [usize; 2], wanted: usize }
    let both_ways = [(1, 0), (0, 1)].map(|(source, target)| flow(&sizes, wanted, source, target));
    match both_ways.into_iter().flatten().min_by_key(Vec::len) {
        Some(operations) => {
            println!("{}", operations.len());
            operations.iter().for_each(|operation| println!("{operation}"));
        }
        None => println!("impossible"),
    }
}

fn flow(sizes: &[usize], wanted: usize, source: usize, target: usize) -> Option<Vec<String>> {
    let (mut water, mut operations) = ([0, 0], Vec::new());
    while !water.contains(&wanted) {
        if water[source] == 0 {
            water[source] = sizes[source];
            operations.push(format!("FILL({})", source + 1));
        } else if water[target] == sizes[target] {
            water[target] = 0;
            operations.push(format!("DROP({})", target + 1));
        } else {
            let poured = water[source].min(sizes[target] - water[target]);
            water[source] -= poured;
            water[target] += poured;
            operations.push(format!("POUR({},{})", source + 1, target + 1));
        }
        // One pot is always full or empty, so by now a state has come round again.
        if operations.len() > 2 * (sizes[0] + sizes[1]) {
            return None;
        }
    }
    Some(operations)
}
