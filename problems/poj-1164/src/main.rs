//! # The Castle
//!
//! Each cell of a castle is given as the sum of its walls: 1 west, 2 north, 4 east and 8 south.
//! Print the number of rooms, and the number of cells in the largest.
//!
//! **Idea.** A flood fill for each room, which counts the cells that leave its queue. Here a wall is
//! not a cell: it stands between two. So test the move, and not the cell that it leads to. Each wall
//! is one bit of the sum, which `&` picks out.
//!
//! ```text
//! +---+---+      11 = 8 + 2 + 1 = 1011 in binary. It has no 4, so its east side is open.
//! | 11  14|      14 = 8 + 4 + 2 = 1110 in binary. It has no 1, so its west side is open.
//! +---+---+
//! ```
//!
//! **Cost.** O(cells) for all the searches together.

use bfs_kit::{directions::FOUR, Grid, Queue, Size};
use proconio::input;

const MAX_CELLS: usize = 4_000_000;

const WEST: u8 = 1;
const NORTH: u8 = 2;
const EAST: u8 = 4;
const SOUTH: u8 = 8;
/// The wall that stops each move of `FOUR`: up, left, right and down.
const WALLS: [u8; 4] = [NORTH, WEST, EAST, SOUTH];
/// No sum of walls is this large.
const OUTSIDE: u8 = 16;

fn main() {
    let (mut input, mut output) = bfs_kit::stdio();
    input! { from &mut input, (rows, cols): Size<MAX_CELLS> }
    let castle = input.int_grid(Grid::new(rows, cols, OUTSIDE), 15);
    if has_one_sided_wall(&castle) {
        input.refuse("each inner wall in both of its cells", "a wall that only one of them has");
    }

    let mut visited = castle.same_shape(false);
    let (mut rooms, mut largest) = (0, 0);
    for cell in castle.cells() {
        if !visited[cell] {
            rooms += 1;
            largest = room_size(&castle, &mut visited, cell).max(largest);
        }
    }
    writeln!(output, "{rooms}\n{largest}");
}

fn room_size(castle: &Grid<u8>, visited: &mut Grid<bool>, start: usize) -> usize {
    let moves = castle.moves(FOUR);
    let mut size = 0;
    let mut queue = Queue::new();
    visited[start] = true;
    queue.push(start);
    while let Some(cell) = queue.pop() {
        size += 1;
        // `zip` pairs each neighbour with the wall that may stand before it.
        for (next, wall) in moves.from(cell).zip(WALLS) {
            let is_open = (castle[cell] & wall) == 0;
            if is_open && castle[next] != OUTSIDE && !visited[next] {
                visited[next] = true;
                queue.push(next);
            }
        }
    }
    size
}

/// A judge gives no such castle, but one that is typed by hand often has this slip.
fn has_one_sided_wall(castle: &Grid<u8>) -> bool {
    let moves = castle.moves(FOUR);
    for cell in castle.cells() {
        for (side, next) in moves.from(cell).enumerate() {
            // Read backwards, `WALLS` gives the opposite of each wall.
            let is_here = (castle[cell] & WALLS[side]) != 0;
            let is_there = (castle[next] & WALLS[3 - side]) != 0;
            if castle[next] != OUTSIDE && is_here && !is_there {
                return true;
            }
        }
    }
    false
}
