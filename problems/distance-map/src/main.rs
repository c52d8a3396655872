//! # Distance Map
//!
//! A map has walls `*`, floor `$`, a start `%`, and perhaps an `@`, which is floor too. Print it in
//! columns, with each cell that can be reached replaced by its distance from the start.
//!
//! **Idea.** A search that looks for nothing runs until the queue is empty, and gives every cell its
//! distance. That table is also the visited marks: a cell that has a distance has been in the queue.
//!
//! **Cost.** O(cells).

use bfs_kit::{directions::FOUR, Grid, Queue};

const MAX_CELLS: usize = 4_000_000;
const WALL: u8 = b'*';
const UNREACHED: i32 = -1;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    let map = input.grid_to_the_end(WALL, b"*$%@", MAX_CELLS);
    let start = input.single("start", &map, b'%');
    input.at_most_one("goal", &map, b'@');

    let distances = distances_from(start, &map);
    let farthest = distances.iter().max().unwrap();
    let width = farthest.to_string().len() + 1;
    for row in 0..map.rows() {
        let mut line = String::new();
        for col in 0..map.cols() {
            let cell = map.at(row, col);
            // `{:<width$}` prints a value, and then blanks up to that width.
            if distances[cell] == UNREACHED {
                line += &format!("{:<width$}", map[cell] as char);
            } else {
                line += &format!("{:<width$}", distances[cell]);
            }
        }
        writeln!(output, "{}", line.trim_end()); // Without the blanks at its end.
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
