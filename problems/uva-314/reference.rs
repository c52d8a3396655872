//! Robot by Dijkstra's algorithm over whole legs: some turns, and then a straight run of any length.

use itertools::iproduct;
use proconio::{input, is_stdin_empty, marker::Chars};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

type Point = (i32, i32);

fn main() {
    while !is_stdin_empty() {
        input! { rows: usize, cols: usize }
        if rows == 0 {
            break;
        }
        input! { store: [[u8; cols]; rows], start: (i32, i32), goal: (i32, i32), word: Chars }
        let facing = match word[0].to_ascii_lowercase() {
            'n' => (-1, 0),
            's' => (1, 0),
            'w' => (0, -1),
            _ => (0, 1),
        };
        println!("{}", fewest_seconds(&store, start, facing, goal).unwrap_or(-1));
    }
}

fn fewest_seconds(store: &[Vec<u8>], start: Point, facing: Point, goal: Point) -> Option<i32> {
    let square = |row: i32, col: i32| store.get(row as usize)?.get(col as usize);
    let fits = |(row, col): Point| {
        iproduct!(row - 1..=row, col - 1..=col).all(|(r, c)| square(r, c) == Some(&0))
    };
    let mut best = vec![vec![[i32::MAX; 4]; store[0].len()]; store.len()];
    let mut heap = BinaryHeap::from_iter(fits(start).then_some((Reverse(0), start, facing)));
    while let Some((Reverse(seconds), place, facing)) = heap.pop() {
        if place == goal {
            return Some(seconds);
        }
        for (index, way) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().enumerate() {
            // The dot product is 1 straight on, 0 to a side, and -1 backwards.
            let turns = 1 - (way.0 * facing.0 + way.1 * facing.1);
            let run = (1..).map(|far| (far, (place.0 + far * way.0, place.1 + far * way.1)));
            for (far, end) in run.take_while(|&(_, end)| fits(end)) {
                let arrival = seconds + turns + (far + 2) / 3;
                let known = &mut best[end.0 as usize][end.1 as usize][index];
                if arrival < *known {
                    *known = arrival;
                    heap.push((Reverse(arrival), end, way));
                }
            }
        }
    }
    None
}
