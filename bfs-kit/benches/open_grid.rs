//! Corner to corner on an open grid: `Search::dense` against hand-written loops and `pathfinding`.

use bfs_kit::{directions::FOUR, Grid, Search};
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;

const SIDE: usize = 2000;
const ROUNDS: usize = 11;

type Contender = fn(&Grid<bool>, usize, usize) -> Option<u32>;

fn with_bfs_kit(open: &Grid<bool>, start: usize, goal: usize) -> Option<u32> {
    let (moves, open) = (open.moves(FOUR), &open[..]);
    Search::dense(open.len(), move |&cell| moves.from(cell).filter(move |&next| open[next]))
        .distance([start], |&cell| cell == goal)
}

/// The loop as it is usually written: a queue of cells and a table of distances.
fn textbook(open: &Grid<bool>, start: usize, goal: usize) -> Option<u32> {
    let stride = open.at(1, 0) - open.at(0, 0);
    let mut steps = vec![u32::MAX; open.len()];
    steps[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        if cell == goal {
            return Some(steps[cell]);
        }
        for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
            if open[next] && steps[next] == u32::MAX {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    None
}

/// The loop tuned by hand: two layers for a queue, and flags for a table.
fn tuned(open: &Grid<bool>, start: usize, goal: usize) -> Option<u32> {
    let stride = open.at(1, 0) - open.at(0, 0);
    let mut seen = vec![false; open.len()];
    seen[start] = true;
    let (mut layer, mut next_layer, mut steps) = (vec![start], Vec::new(), 0);
    while !layer.is_empty() {
        for &cell in &layer {
            if cell == goal {
                return Some(steps);
            }
            for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
                if open[next] && !seen[next] {
                    seen[next] = true;
                    next_layer.push(next);
                }
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
        steps += 1;
    }
    None
}

fn with_pathfinding(open: &Grid<bool>, start: usize, goal: usize) -> Option<u32> {
    let moves = open.moves(FOUR);
    let successors = |&cell: &usize| moves.from(cell).filter(|&next| open[next]);
    let path = pathfinding::prelude::bfs(&start, successors, |&cell| cell == goal)?;
    Some(path.len() as u32 - 1)
}

fn main() {
    let open = Grid::new(SIDE, SIDE, false).filled(true);
    let (start, goal) = (open.at(0, 0), open.at(SIDE - 1, SIDE - 1));
    let contenders: [(&str, Contender); 4] = [
        ("bfs-kit", with_bfs_kit),
        ("by hand, tuned", tuned),
        ("by hand, textbook", textbook),
        ("pathfinding", with_pathfinding),
    ];

    // In turns, so that a busy moment on the machine hits all alike.
    let mut times = contenders.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((_, search), times) in contenders.iter().zip(&mut times) {
            let clock = Instant::now();
            assert_eq!(search(black_box(&open), start, goal), Some(2 * (SIDE as u32 - 1)));
            times.push(clock.elapsed());
        }
    }
    let medians = times.map(|mut times| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64()
    });
    println!("open {SIDE} x {SIDE} grid, median of {ROUNDS}");
    for ((name, _), median) in contenders.iter().zip(medians) {
        println!("{name:18}{:8.1} ms{:8.2} x bfs-kit", 1e3 * median, median / medians[0]);
    }
}
