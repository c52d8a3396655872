//! The labyrinth with no parents: Dijkstra's distances to B, then a walk from A that lowers them.

use proconio::{input, marker::Bytes};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS: [(char, isize, isize); 4] = [('D', 1, 0), ('R', 0, 1), ('L', 0, -1), ('U', -1, 0)];

fn main() {
    input! { rows: usize, cols: usize, maze: [Bytes; rows] }
    let cells = maze.concat();
    let [start, goal] = [b'A', b'B'].map(|end| cells.iter().position(|&cell| cell == end).unwrap());
    let steps = |cell: usize| {
        STEPS.into_iter().filter_map(move |(letter, down, right)| {
            let row = (cell / cols).checked_add_signed(down).filter(|&row| row < rows)?;
            let col = (cell % cols).checked_add_signed(right).filter(|&col| col < cols)?;
            Some((letter, row * cols + col))
        })
    };

    let mut to_goal = vec![None; cells.len()];
    let mut heap = BinaryHeap::from([Reverse((0, goal))]);
    while let Some(Reverse((distance, cell))) = heap.pop() {
        if cells[cell] != b'#' && to_goal[cell].is_none() {
            to_goal[cell] = Some(distance);
            heap.extend(steps(cell).map(|(_, next)| Reverse((distance + 1, next))));
        }
    }

    let Some(length) = to_goal[start] else { return println!("NO") };
    let (mut cell, mut route) = (start, String::new());
    for left in (0..length).rev() {
        let (letter, next) = steps(cell).find(|&(_, next)| to_goal[next] == Some(left)).unwrap();
        route.push(letter);
        cell = next;
    }
    println!("YES\n{length}\n{route}");
}
