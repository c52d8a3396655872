//! Loads the heap or the stack in the way that its input names, as in `lists 40000`.

use std::collections::{BTreeMap, HashSet};
use std::hint::black_box;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (name, size) = input.trim().split_once(' ').unwrap();
    let size: usize = size.parse().unwrap();
    let mut state = 88_172_645_463_325_252_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((state >> 32) * limit as u64) >> 32) as usize
    };
    let result = match name {
        // Adjacency lists, which all grow at once.
        "lists" => {
            let mut lists = vec![Vec::new(); size];
            (0..50 * size).for_each(|edge| lists[below(size)].push((edge, edge)));
            lists.iter().map(Vec::len).max().unwrap()
        }
        // Tables that are freed whole, each with rows of another size.
        "tables" => (1..=100).map(|width| black_box(vec![vec![1_u32; width]; size]).len()).sum(),
        // Blocks of any size, replaced in any order, so that there are always many holes.
        "holes" => {
            let mut blocks = vec![Vec::<u8>::new(); size];
            (0..50 * size).for_each(|_| blocks[below(size)] = Vec::with_capacity(below(2000)));
            black_box(blocks).len()
        }
        "tree" => {
            let mut words = BTreeMap::new();
            (0..size).for_each(|index| drop(words.insert(below(size), index.to_string())));
            words.len()
        }
        "set" => (0..size).map(|_| below(1 << 31)).collect::<HashSet<_>>().len(),
        _ => queens(size, 0, 0, 0),
    };
    println!("{result}");
}

/// Backtracking: many short calls, which is the worst case for recursion off the C stack.
fn queens(size: usize, columns: usize, rising: usize, falling: usize) -> usize {
    let all = (1 << size) - 1;
    let (mut free, mut found) = (all & !(columns | rising | falling), usize::from(columns == all));
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        found += queens(size, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    found
}
