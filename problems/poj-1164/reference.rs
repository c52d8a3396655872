//! The Castle by union-find: a cell joins its neighbours to the west and the north, if no wall is between.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { rows: usize, cols: usize, walls: [u8; rows * cols] }
    let mut parents = (0..walls.len()).collect_vec();
    for (cell, sum) in walls.iter().enumerate() {
        let west = (cell % cols > 0 && sum % 2 == 0).then(|| cell - 1);
        let north = (cell >= cols && sum % 4 < 2).then(|| cell - cols);
        for other in west.into_iter().chain(north) {
            let own = root(&mut parents, cell);
            parents[own] = root(&mut parents, other);
        }
    }
    let sizes = (0..walls.len()).map(|cell| root(&mut parents, cell)).counts();
    println!("{}\n{}", sizes.len(), sizes.values().max().unwrap());
}

fn root(parents: &mut [usize], mut cell: usize) -> usize {
    while parents[cell] != cell {
        parents[cell] = parents[parents[cell]];
        cell = parents[cell];
    }
    cell
}
