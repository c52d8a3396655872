//! # Distance Map
//!
//! Print a map with each cell that can be reached from `%` replaced by its distance, in columns.
//!
//! **Idea.** A search with no goal runs until the queue is empty, and gives every cell its distance.
//! That table also serves as the visited marks: a cell that has a distance has been in the queue.
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::FOUR, Grid, Queue};
use itertools::Itertools;

const MAX_CELLS: usize = 4_000_000;
const WALL: u8 = b'*';
const UNREACHED: i32 = -1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let map = input.grid_to_the_end(WALL, b"*$%@", MAX_CELLS);
    let start = input.single("start", &map, b'%');
    input.at_most_one("goal", &map, b'@');

    let distances = distances_from(start, &map);
    let label = |cell: usize| match distances[cell] {
        UNREACHED => char::from(map[cell]).to_string(),
        distance => distance.to_string(),
    };
    let farthest = distances.iter().max().unwrap();
    let width = farthest.to_string().len() + 1;
    for row in 0..map.rows() {
        // `{:width$}` adds blanks after a label until it is `width` long.
        let line =
            (0..map.cols()).map(|col| format!("{:width$}", label(map.at(row, col)))).join("");
        writeln!(output, "{}", line.trim_end());
    }
}

fn distances_from(start: usize, map: &Grid<u8>) -> Grid<i32> {
    let moves = map.moves(FOUR);
    let mut distances = map.same_shape(UNREACHED);
    let mut queue = Queue::new();
    distances[start] = 0;
    queue.push(start);
    while let Some(cell) = queue.pop() {
        for next in moves.from(cell) {
            if map[next] != WALL && distances[next] == UNREACHED {
                distances[next] = distances[cell] + 1;
                queue.push(next);
            }
        }
    }
    distances
}
