//! bfs-kit's searches against hand-written loops and the `pathfinding` crate.

use bfs_kit::{directions::FOUR, Bfs, Grid};
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;

const SIDE: usize = 2000;
const ROUNDS: usize = 11;

fn main() {
    let open = &Grid::new(SIDE, SIDE, false).filled(true);
    let across = |search: fn(&Grid<bool>, usize, usize) -> Option<u32>| {
        let steps = search(black_box(open), open.at(0, 0), open.at(SIDE - 1, SIDE - 1));
        assert_eq!(steps, Some(2 * (SIDE as u32 - 1)));
    };
    race(
        "corner to corner on an open 2000 x 2000 grid",
        &[
            ("Bfs::dense", &|| across(with_bfs_kit)),
            ("by hand, tuned", &|| across(tuned)),
            ("by hand, textbook", &|| across(textbook)),
            ("pathfinding", &|| across(with_pathfinding)),
        ],
    );

    let (hardest, solved) = (*b"867254301", *b"123456780");
    let hashed = || {
        let is_solved = |board: &[u8; 9]| *board == solved;
        let slid = Bfs::hashed().distance([hardest], is_solved, |&board, queue| {
            slides(board).for_each(|next| queue.push(next));
        });
        assert_eq!(slid, Some(31));
    };
    let with_parents = || {
        let mut search = Bfs::hashed().with_parents();
        search.explore([hardest], |&board, queue| slides(board).for_each(|next| queue.push(next)));
        assert_eq!(search.path_to(&solved).unwrap().len(), 32);
    };
    let theirs = || {
        let path = pathfinding::prelude::bfs(&hardest, |&board| slides(board), |&it| it == solved);
        assert_eq!(path.unwrap().len(), 32);
    };
    race(
        "the hardest 8-puzzle",
        &[("Bfs::hashed", &hashed), ("and with_parents", &with_parents), ("pathfinding", &theirs)],
    );

    race(
        "the regions of a checkerboard",
        &[
            ("500 x 500", &|| count_regions(500)),
            ("1000 x 1000", &|| count_regions(1000)),
            ("2000 x 2000", &|| count_regions(2000)),
        ],
    );
}

/// Runs them in turns, so that a busy moment on the machine hits all alike.
fn race(title: &str, contenders: &[(&str, &dyn Fn())]) {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, run), times) in contenders.iter().zip(&mut times) {
            let clock = Instant::now();
            run();
            times.push(clock.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let median = |index: usize| times[index][ROUNDS / 2].as_secs_f64();
    println!("{title}, median of {ROUNDS}");
    for (index, (name, _)) in contenders.iter().enumerate() {
        println!(
            "  {name:18}{:8.1} ms{:8.2} x the first",
            1e3 * median(index),
            median(index) / median(0)
        );
    }
}

fn count_regions(side: usize) {
    let lines = (0..side).map(|row| (row..row + side).map(|sum| sum % 2 == 0).collect());
    let board = Grid::from_lines(&lines.collect::<Vec<Vec<_>>>(), false);
    let (moves, mut search) = (board.moves(FOUR), Bfs::dense(board.len()));
    let regions = board.find_all(true).filter(|&start| {
        0 < search.explore([start], |&cell, queue| {
            moves.from(cell).filter(|&next| board[next]).for_each(|next| queue.push(next));
        })
    });
    assert_eq!(regions.count(), side * side / 2);
}

fn slides(board: [u8; 9]) -> impl Iterator<Item = [u8; 9]> {
    let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    let beside = FOUR.into_iter().filter_map(move |(down, right)| {
        let (row, col) =
            ((gap / 3).wrapping_add_signed(down), (gap % 3).wrapping_add_signed(right));
        (row < 3 && col < 3).then(|| 3 * row + col)
    });
    beside.map(move |tile| {
        let mut next = board;
        next.swap(gap, tile);
        next
    })
}

fn with_bfs_kit(open: &Grid<bool>, start: usize, goal: usize) -> Option<u32> {
    let moves = open.moves(FOUR);
    let is_goal = |&cell: &usize| cell == goal;
    Bfs::dense(open.len()).distance([start], is_goal, |&cell, queue| {
        for next in moves.from(cell) {
            if open[next] {
                queue.push(next);
            }
        }
    })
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
