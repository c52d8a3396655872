//! Ideal Path in one pass from room 1, as in Dijkstra's algorithm.
//!
//! A path is worth its length, then the rank of the path that it extends, then its last colour.
//! Rooms are settled in that order, and those whose best paths have the same colours share a rank.

use itertools::Itertools;
use proconio::{input, is_stdin_empty, marker::Usize1};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    while !is_stdin_empty() {
        input! { rooms: usize, passages: [(Usize1, Usize1, u32)] }
        let mut doors = vec![Vec::new(); rooms];
        for (a, b, colour) in passages {
            doors[a].push((b, colour));
            doors[b].push((a, colour));
        }
        let colours = ideal_path(&doors);
        println!("{}\n{}", colours.len(), colours.iter().join(" "));
    }
}

fn ideal_path(doors: &[Vec<(usize, u32)>]) -> Vec<u32> {
    // The distinct best paths in order, each as (length, rank of the path before, last colour).
    let mut ranked = Vec::new();
    let mut rank_of = vec![None; doors.len()];
    let mut heap = BinaryHeap::from([Reverse(((0, 0, 0), 0))]);
    while let Some(Reverse((path, room))) = heap.pop() {
        if rank_of[room].is_none() {
            if ranked.last() != Some(&path) {
                ranked.push(path);
            }
            let rank = ranked.len() - 1;
            rank_of[room] = Some(rank);
            heap.extend(
                doors[room].iter().map(|&(to, colour)| Reverse(((path.0 + 1, rank, colour), to))),
            );
        }
    }

    let mut rank = rank_of[doors.len() - 1].expect("a path to the last room");
    let mut colours = Vec::new();
    while rank != 0 {
        colours.push(ranked[rank].2);
        rank = ranked[rank].1;
    }
    colours.reverse();
    colours
}
